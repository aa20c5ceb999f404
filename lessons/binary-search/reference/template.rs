impl Solution {
    pub fn first_at_least(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] >= target {
                high = middle; // The middle may be the answer, so keep it.
            } else {
                low = middle + 1;
            }
        }
        low as i32
    }
}
