//! Walks each run from its first number only. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let starts = present
            .iter()
            .filter(|&number| !present.contains(&(number - 1)));
        let lengths = starts.map(|&start| {
            (start..)
                .take_while(|number| present.contains(number))
                .count()
        });
        lengths.max().unwrap_or(0) as i32
    }
}
