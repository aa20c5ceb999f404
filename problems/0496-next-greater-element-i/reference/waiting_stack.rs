//! A stack of the values that still wait. O(m + n).

use std::collections::HashMap;

impl Solution {
    pub fn next_greater_element(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<i32> {
        let mut greater = HashMap::new();
        let mut waiting: Vec<i32> = Vec::new(); // These fall from the bottom to the top.
        for number in nums2 {
            while let Some(smaller) = waiting.pop_if(|top| *top < number) {
                greater.insert(smaller, number);
            }
            waiting.push(number);
        }
        nums1
            .iter()
            .map(|number| *greater.get(number).unwrap_or(&-1))
            .collect()
    }
}
