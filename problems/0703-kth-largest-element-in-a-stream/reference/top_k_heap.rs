//! Keeps the k largest in a min-heap. O(log k) a call.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        Self {
            k: k as usize,
            largest: nums.into_iter().map(Reverse).collect(),
        }
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        while self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().expect("k is at least 1").0
    }
}
