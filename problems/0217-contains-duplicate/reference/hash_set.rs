//! Remembers every number met so far. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::with_capacity(nums.len());
        // insert returns false if the number was there already.
        nums.into_iter().any(|number| !seen.insert(number))
    }
}
