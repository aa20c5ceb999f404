//! At the first mismatch, try skipping each side. O(n).

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let s = s.as_bytes();
        let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
        let (mut left, mut right) = (0, s.len() - 1);
        while left < right {
            if s[left] != s[right] {
                // One of these two has to go.
                return is_palindrome(&s[left + 1..=right]) || is_palindrome(&s[left..right]);
            }
            (left, right) = (left + 1, right - 1);
        }
        true
    }
}
