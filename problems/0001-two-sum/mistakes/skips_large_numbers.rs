//! verdict: wrong_answer
//! hint: do not skip a number above the target: its partner can be negative

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut passed = HashMap::with_capacity(nums.len());
        for (at, &number) in nums
            .iter()
            .enumerate()
            .filter(|&(_, &number)| number <= target)
        {
            if let Some(&partner) = passed.get(&(target - number)) {
                return vec![partner, at as i32];
            }
            passed.insert(number, at as i32);
        }
        Vec::new()
    }
}
