//! Moves 32 bits from the low end of one number to the low end of another.

impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let mut reversed = 0;
        for place in 0..32 {
            reversed = (reversed << 1) | ((n >> place) & 1);
        }
        reversed
    }
}
