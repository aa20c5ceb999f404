//! Keeps the runs on both sides of the last zero. O(n).

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let (mut before, mut current, mut best) = (0, 0, 0);
        for &bit in &nums {
            if bit == 1 {
                current += 1;
            } else {
                (before, current) = (current, 0);
            }
            best = best.max(before + current);
        }
        best.min(nums.len() as i32 - 1)
    }
}
