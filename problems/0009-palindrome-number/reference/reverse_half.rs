//! Reverses the lower half of the digits. O(log x).

impl Solution {
    pub fn is_palindrome(mut x: i32) -> bool {
        if x < 0 || (x % 10 == 0 && x != 0) {
            return false;
        }
        let mut reversed = 0;
        while reversed < x {
            reversed = reversed * 10 + x % 10;
            x /= 10;
        }
        x == reversed || x == reversed / 10
    }
}
