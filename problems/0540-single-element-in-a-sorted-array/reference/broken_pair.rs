//! Search for the first pair that does not match. O(log n).

impl Solution {
    pub fn single_non_duplicate(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() / 2); // Pair p is at the indices 2p and 2p + 1.
        while low < high {
            let middle = (low + high) / 2;
            if nums[2 * middle] == nums[2 * middle + 1] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        nums[2 * low]
    }
}
