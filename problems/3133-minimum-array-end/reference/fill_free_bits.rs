//! Write n - 1 into the bits that x leaves free. O(log n + log x).

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut count, mut result, mut bit) = (i64::from(n - 1), i64::from(x), 1);
        while count > 0 {
            if result & bit == 0 {
                result |= bit * (count & 1); // A free place takes the count's lowest bit.
                count >>= 1;
            }
            bit <<= 1;
        }
        result
    }
}
