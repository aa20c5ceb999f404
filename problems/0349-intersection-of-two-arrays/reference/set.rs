//! Look each value up in a set, and cross it off. O(m + n).

use std::collections::HashSet;

impl Solution {
    pub fn intersection(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<i32> {
        let mut waiting: HashSet<i32> = nums1.into_iter().collect();
        // A value is removed as it is found, so it is reported only once.
        nums2
            .into_iter()
            .filter(|number| waiting.remove(number))
            .collect()
    }
}
