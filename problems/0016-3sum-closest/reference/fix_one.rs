//! Sort, fix one value, and close in with two pointers. O(n²).

impl Solution {
    pub fn three_sum_closest(mut nums: Vec<i32>, target: i32) -> i32 {
        nums.sort_unstable();
        let mut nearest: i32 = nums[..3].iter().sum();
        for first in 0..nums.len() - 2 {
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                let total = nums[first] + nums[left] + nums[right];
                if total.abs_diff(target) < nearest.abs_diff(target) {
                    nearest = total;
                }
                if total < target {
                    left += 1; // Any other partner would make it smaller still.
                } else {
                    right -= 1;
                }
            }
        }
        nearest
    }
}
