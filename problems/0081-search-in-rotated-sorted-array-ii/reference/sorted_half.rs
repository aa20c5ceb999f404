//! Binary search, which steps past equal ends. O(n).

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low <= high {
            let middle = (low + high) / 2;
            if nums[middle] == target {
                return true;
            }
            if nums[low] == nums[middle] {
                low += 1; // Either half could be the sorted one, but this end is not the target.
            } else if nums[low] < nums[middle] {
                if nums[low] <= target && target < nums[middle] {
                    high = middle - 1;
                } else {
                    low = middle + 1;
                }
            } else if nums[middle] < target && target <= nums[high] {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        false
    }
}
