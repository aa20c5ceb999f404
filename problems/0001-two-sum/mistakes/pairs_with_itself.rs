//! verdict: wrong_answer
//! hint: a position cannot be paired with itself

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        for second in 1..nums.len() {
            for first in 0..=second {
                if nums[first] + nums[second] == target {
                    return vec![second as i32, first as i32];
                }
            }
        }
        Vec::new()
    }
}
