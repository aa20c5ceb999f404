impl Solution {
    pub fn longest_within(nums: Vec<i32>, budget: i32) -> i32 {
        let (mut left, mut total, mut best) = (0, 0, 0);
        for (right, value) in nums.iter().enumerate() {
            total += value; // Take the new element in.
            while total > budget {
                total -= nums[left]; // Shrink while the window is invalid.
                left += 1;
            }
            best = best.max(right + 1 - left); // Record.
        }
        best as i32
    }
}
