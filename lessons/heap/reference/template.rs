use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn sum_of_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut heap = BinaryHeap::new();
        for value in nums {
            heap.push(Reverse(value)); // `Reverse` makes it a min-heap.
            if heap.len() > k as usize {
                heap.pop(); // The smallest cannot be among the k largest.
            }
        }
        heap.iter().map(|Reverse(value)| value).sum()
    }
}
