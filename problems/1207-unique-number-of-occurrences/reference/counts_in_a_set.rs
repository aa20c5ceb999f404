//! Counts the values, then looks for a repeated count. O(n).

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = HashMap::new();
        for value in arr {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut seen = HashSet::new();
        // insert returns false if another value had the same count.
        counts.into_values().all(|count| seen.insert(count))
    }
}
