//! Keeps the last k elements in a set. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let mut recent = HashSet::new();
        for (at, number) in nums.iter().enumerate() {
            if !recent.insert(number) {
                return true;
            }
            if at >= k as usize {
                recent.remove(&nums[at - k as usize]);
            }
        }
        false
    }
}
