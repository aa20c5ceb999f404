//! Keeps the longest window that ends here and has at most k zeros. O(n).

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut start, mut zeros, mut best) = (0, 0, 0);
        for (end, bit) in nums.iter().enumerate() {
            zeros += 1 - bit;
            while zeros > k {
                zeros -= 1 - nums[start];
                start += 1;
            }
            best = best.max(end + 1 - start);
        }
        best as i32
    }
}
