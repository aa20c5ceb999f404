//! verdict: wrong_answer
//! hint: when the array falls after the middle, the middle may be the peak

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] < nums[middle + 1] {
                low = middle + 1;
            } else {
                high = middle.saturating_sub(1);
            }
        }
        low as i32
    }
}
