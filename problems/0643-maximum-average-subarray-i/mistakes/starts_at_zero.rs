//! verdict: wrong_answer
//! hint: every average may be negative

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let k = k as usize;
        let mut sum: i32 = nums[..k].iter().sum();
        let mut best = sum.max(0);
        for end in k..nums.len() {
            sum += nums[end] - nums[end - k];
            best = best.max(sum);
        }
        f64::from(best) / k as f64
    }
}
