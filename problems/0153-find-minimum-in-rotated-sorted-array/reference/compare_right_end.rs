//! Keep the half in which the order drops. O(log n).

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] > nums[high] {
                low = middle + 1; // The order drops after the middle.
            } else {
                high = middle;
            }
        }
        nums[low]
    }
}
