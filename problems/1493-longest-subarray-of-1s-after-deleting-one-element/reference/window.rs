//! A window with at most one zero. O(n).

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let (mut start, mut zeros, mut best) = (0, 0, 0);
        for (end, &bit) in nums.iter().enumerate() {
            if bit == 0 {
                zeros += 1;
            }
            while zeros > 1 {
                if nums[start] == 0 {
                    zeros -= 1;
                }
                start += 1;
            }
            best = best.max(end - start); // The length, less the deleted element.
        }
        best as i32
    }
}
