//! verdict: wrong_answer
//! hint: the negative of -2^31 does not fit in 32 bits

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = if n < 0 { 1.0 / x } else { x };
        let (mut exponent, mut result) = (n.wrapping_abs(), 1.0);
        while exponent > 0 {
            if exponent % 2 == 1 {
                result *= base;
            }
            base *= base;
            exponent /= 2;
        }
        result
    }
}
