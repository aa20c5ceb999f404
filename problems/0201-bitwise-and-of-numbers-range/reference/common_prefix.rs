//! Shifts both ends until they agree. O(log right).

impl Solution {
    pub fn range_bitwise_and(left: i32, right: i32) -> i32 {
        let mut shift = 0;
        while left >> shift != right >> shift {
            shift += 1;
        }
        left >> shift << shift
    }
}
