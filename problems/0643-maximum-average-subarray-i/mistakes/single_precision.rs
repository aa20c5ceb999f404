//! verdict: wrong_answer
//! hint: single precision has only about seven digits

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let k = k as usize;
        let mut sum: i32 = nums[..k].iter().sum();
        let mut best = sum;
        for end in k..nums.len() {
            sum += nums[end] - nums[end - k];
            best = best.max(sum);
        }
        f64::from(best as f32 / k as f32)
    }
}
