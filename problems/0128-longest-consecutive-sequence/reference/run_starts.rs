//! Walks each run from its first number only. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let mut longest = 0;
        for &start in &present {
            // A number with a predecessor is counted as part of an earlier start's run.
            if present.contains(&(start - 1)) {
                continue;
            }
            let mut length = 1;
            while present.contains(&(start + length)) {
                length += 1;
            }
            longest = longest.max(length);
        }
        longest
    }
}
