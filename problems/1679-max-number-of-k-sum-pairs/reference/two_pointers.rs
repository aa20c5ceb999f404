//! Sorts, and closes in from both ends. O(n log n).

use std::cmp::Ordering;

impl Solution {
    pub fn max_operations(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable();
        let (mut left, mut right, mut moves) = (0, nums.len() - 1, 0);
        while left < right {
            match (nums[left] + nums[right]).cmp(&k) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    // Both numbers are used up.
                    moves += 1;
                    left += 1;
                    right -= 1;
                }
            }
        }
        moves
    }
}
