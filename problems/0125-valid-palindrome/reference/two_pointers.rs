//! Closes in from both ends, stepping over what does not count. O(n).

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let s = s.as_bytes();
        let (mut left, mut right) = (0, s.len() - 1);
        while left < right {
            // Each turn moves by one step, so the loop's own test keeps both pointers in range.
            if !s[left].is_ascii_alphanumeric() {
                left += 1;
            } else if !s[right].is_ascii_alphanumeric() {
                right -= 1;
            } else if !s[left].eq_ignore_ascii_case(&s[right]) {
                return false;
            } else {
                left += 1;
                right -= 1;
            }
        }
        true
    }
}
