//! Finds where the smaller elements end, and where the larger begin. O(log n).

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let start = nums.partition_point(|&number| number < target);
        let end = nums.partition_point(|&number| number <= target);
        if start == end {
            vec![-1, -1]
        } else {
            vec![start as i32, end as i32 - 1]
        }
    }
}
