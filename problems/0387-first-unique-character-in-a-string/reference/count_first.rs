//! Count, and then find the first count of one. O(n).

impl Solution {
    pub fn first_uniq_char(s: String) -> i32 {
        let mut counts = [0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        // In the string's order, so the first is found first.
        let first = s
            .bytes()
            .position(|letter| counts[usize::from(letter - b'a')] == 1);
        first.map_or(-1, |i| i as i32)
    }
}
