//! Discards the smallest or the largest number at each step. O(n).

use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        while left < right {
            match (numbers[left] + numbers[right]).cmp(&target) {
                // A number that falls short even with the largest partner is of no use.
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => break,
            }
        }
        vec![left as i32 + 1, right as i32 + 1]
    }
}
