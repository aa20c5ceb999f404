//! Exclusive or of the values with 1 to n leaves the missing one. O(n).

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        nums.into_iter()
            .zip(1..)
            .fold(0, |missing, (value, count)| missing ^ value ^ count)
    }
}
