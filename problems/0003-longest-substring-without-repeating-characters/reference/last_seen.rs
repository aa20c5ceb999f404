//! Jumps the window's start past the earlier copy of each character. O(n).

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut best) = (0, 0);
        for (end, byte) in s.bytes().enumerate() {
            start = start.max(after_last[byte as usize]);
            after_last[byte as usize] = end + 1;
            best = best.max(end + 1 - start);
        }
        best as i32
    }
}
