//! Remember where each balance first occurred. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut first = HashMap::from([(0, -1)]); // Where each balance first occurred.
        let (mut balance, mut longest) = (0, 0);
        for (i, number) in (0..).zip(nums) {
            balance += 2 * number - 1;
            longest = longest.max(i - *first.entry(balance).or_insert(i));
        }
        longest
    }
}
