//! Counts a jump on leaving each block of equally distant positions. O(n).

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut block_end, mut reach) = (0, 0, 0);
        for (position, limit) in nums.into_iter().enumerate() {
            if position > reach {
                return -1;
            }
            if position > block_end {
                jumps += 1;
                block_end = reach;
            }
            reach = reach.max(position + limit as usize);
        }
        jumps
    }
}
