//! Looks each number's partner up among those already passed. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut passed = HashMap::with_capacity(nums.len());
        for (at, &number) in nums.iter().enumerate() {
            // Look up before inserting, so that a position cannot pair with itself.
            if let Some(&partner) = passed.get(&(target - number)) {
                return vec![partner, at as i32];
            }
            passed.insert(number, at as i32);
        }
        Vec::new()
    }
}
