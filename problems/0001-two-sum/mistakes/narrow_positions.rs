//! verdict: wrong_answer
//! hint: positions go up to 9999, so keep them in a type that is wide enough

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut passed = HashMap::with_capacity(nums.len());
        for (at, &number) in nums.iter().enumerate() {
            if let Some(&partner) = passed.get(&(target - number)) {
                return vec![partner, at as i32];
            }
            passed.insert(number, at as i32 % 4096);
        }
        Vec::new()
    }
}
