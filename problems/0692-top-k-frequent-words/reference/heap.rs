//! Count, heapify, and pop k times. O(n + k log n).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word).or_insert(0) += 1;
        }
        // The greatest pair is the best word.
        let mut heap: BinaryHeap<_> = counts
            .into_iter()
            .map(|(word, count)| (count, Reverse(word)))
            .collect();
        (0..k).map(|_| heap.pop().unwrap().1.0).collect()
    }
}
