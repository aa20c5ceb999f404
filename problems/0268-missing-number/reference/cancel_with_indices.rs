//! Exclusive or of the values with 0 to n leaves the missing one. O(n).

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let (length, numbered) = (nums.len() as i32, nums.iter().enumerate());
        numbered.fold(length, |missing, (at, value)| missing ^ value ^ at as i32)
    }
}
