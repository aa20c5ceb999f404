//! Remembers where each value was last seen. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let mut latest = HashMap::new();
        for (at, number) in (0..).zip(nums) {
            // insert stores this nearer copy, and returns the index that it replaces.
            if latest
                .insert(number, at)
                .is_some_and(|earlier| at - earlier <= k)
            {
                return true;
            }
        }
        false
    }
}
