//! Halve a range that includes both ends. O(log n).

use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // Both ends are candidates. They are signed, because high may reach -1.
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            match nums[middle as usize].cmp(&target) {
                Ordering::Equal => return middle,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle - 1,
            }
        }
        -1
    }
}
