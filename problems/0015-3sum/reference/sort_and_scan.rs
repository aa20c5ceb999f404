//! Fixes the smallest number, and finds its pairs with two pointers. O(n²).

use std::cmp::Ordering;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for first in 0..nums.len() {
            if nums[first] > 0 {
                break;
            }
            // The previous copy has already found every triple that starts with this value.
            if first > 0 && nums[first] == nums[first - 1] {
                continue;
            }
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                match (nums[first] + nums[left] + nums[right]).cmp(&0) {
                    Ordering::Less => left += 1,
                    Ordering::Greater => right -= 1,
                    Ordering::Equal => {
                        triples.push(vec![nums[first], nums[left], nums[right]]);
                        left += 1;
                        // The same second value would give the same triple.
                        while left < right && nums[left] == nums[left - 1] {
                            left += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}
