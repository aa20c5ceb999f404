//! Splits the array at its minimum, and searches one run. O(log n).

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let last = nums[nums.len() - 1];
        let split = nums.partition_point(|&number| number > last);
        let (start, end) = if target > last {
            (0, split)
        } else {
            (split, nums.len())
        };
        nums[start..end]
            .binary_search(&target)
            .map_or(-1, |offset| (start + offset) as i32)
    }
}
