//! Sorts, and closes in from both ends. O(n log n).

impl Solution {
    pub fn max_operations(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable();
        let (mut left, mut right, mut moves) = (0, nums.len() - 1, 0);
        while left < right {
            let sum = nums[left] + nums[right];
            moves += i32::from(sum == k);
            if sum <= k {
                left += 1;
            }
            if sum >= k {
                right -= 1;
            }
        }
        moves
    }
}
