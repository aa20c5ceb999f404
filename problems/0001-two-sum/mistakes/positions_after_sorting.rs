//! verdict: wrong_answer
//! hint: return the positions in the original array, not those after sorting

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(mut nums: Vec<i32>, target: i32) -> Vec<i32> {
        nums.sort();
        let mut passed = HashMap::with_capacity(nums.len());
        for (at, &number) in nums.iter().enumerate() {
            if let Some(&partner) = passed.get(&(target - number)) {
                return vec![partner, at as i32];
            }
            passed.insert(number, at as i32);
        }
        Vec::new()
    }
}
