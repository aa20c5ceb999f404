//! verdict: wrong_answer
//! hint: with no flips, a lone zero is not a run

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut start, mut zeros, mut best) = (0, 0, 0);
        for (end, bit) in nums.iter().enumerate() {
            zeros += 1 - bit;
            while zeros > k && start < end {
                zeros -= 1 - nums[start];
                start += 1;
            }
            best = best.max(end + 1 - start);
        }
        best as i32
    }
}
