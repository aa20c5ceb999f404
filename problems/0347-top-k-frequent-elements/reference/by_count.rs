//! Files each number under its count, and reads from the highest count down. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_default() += 1;
        }
        // buckets[c] lists the numbers that occur exactly c times.
        let mut buckets = vec![Vec::new(); nums.len() + 1];
        for (number, count) in counts {
            buckets[count].push(number);
        }
        buckets
            .into_iter()
            .rev()
            .flatten()
            .take(k as usize)
            .collect()
    }
}
