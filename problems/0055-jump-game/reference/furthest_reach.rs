//! Keeps the furthest position that can be reached. O(n).

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (position, limit) in nums.into_iter().enumerate() {
            if position > reach {
                return false;
            }
            reach = reach.max(position + limit as usize);
        }
        true
    }
}
