//! Files each number under its count, and reads from the highest count down. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_default() += 1;
        }
        let highest = counts.values().copied().max().unwrap_or(0);
        let mut buckets = vec![Vec::new(); highest + 1];
        for (number, count) in counts {
            buckets[count].push(number);
        }
        let mut most_frequent: Vec<i32> = buckets
            .into_iter()
            .rev()
            .flatten()
            .take(k as usize)
            .collect();
        most_frequent.sort_unstable();
        most_frequent
    }
}
