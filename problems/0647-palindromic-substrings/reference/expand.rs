//! Counts each step of expanding around every letter and every gap. O(n²).

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let s = s.as_bytes();
        let n = s.len() as i32;
        let mut count = 0;
        // An even centre is a letter, and an odd centre is the gap after one.
        for centre in 0..2 * n - 1 {
            let (mut left, mut right) = (centre / 2, (centre + 1) / 2);
            while left >= 0 && right < n && s[left as usize] == s[right as usize] {
                count += 1;
                left -= 1;
                right += 1;
            }
        }
        count
    }
}
