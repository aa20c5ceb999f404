//! verdict: wrong_answer
//! hint: a number that ends in 0 would have to begin with it

impl Solution {
    pub fn is_palindrome(mut x: i32) -> bool {
        if x < 0 {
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
