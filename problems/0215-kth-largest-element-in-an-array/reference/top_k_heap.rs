//! Keeps the k largest in a min-heap. O(n log k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for number in nums {
            largest.push(Reverse(number));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().expect("k is at least 1").0
    }
}
