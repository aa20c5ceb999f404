//! Long division in binary. O(log n).

impl Solution {
    pub fn divide(dividend: i32, divisor: i32) -> i32 {
        let (mut left, step) = (dividend.unsigned_abs(), divisor.unsigned_abs());
        let mut quotient = 0_i64;
        for bit in (0..32).rev() {
            // Shifting the other side cannot overflow.
            if left >> bit >= step {
                left -= step << bit;
                quotient |= 1 << bit;
            }
        }
        let signed = if (dividend < 0) != (divisor < 0) {
            -quotient
        } else {
            quotient
        };
        signed.try_into().unwrap_or(i32::MAX)
    }
}
