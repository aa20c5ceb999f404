//! verdict: wrong_answer
//! hint: a result that does not fit must give 0; test before multiplying

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed = 0_i32;
        while x != 0 {
            reversed = reversed.wrapping_mul(10).wrapping_add(x % 10);
            x /= 10;
        }
        reversed
    }
}
