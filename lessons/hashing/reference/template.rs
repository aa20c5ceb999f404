use std::collections::HashMap;

impl Solution {
    pub fn count_pairs(nums: Vec<i32>, target: i32) -> i32 {
        let mut seen = HashMap::new();
        let mut pairs = 0;
        for value in nums {
            pairs += seen.get(&(target - value)).unwrap_or(&0); // Ask about the earlier elements,
            *seen.entry(value).or_insert(0) += 1; // and then join them.
        }
        pairs
    }
}
