//! verdict: wrong_answer
//! hint: the target may belong after the last element

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low as i32
    }
}
