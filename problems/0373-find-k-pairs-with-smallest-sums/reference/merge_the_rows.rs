//! Keeps each row's next pair in a heap. O(k log k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let entry = |row: usize, column: usize| Reverse((nums1[row] + nums2[column], row, column));
        let mut heap: BinaryHeap<_> = (0..nums1.len().min(k as usize))
            .map(|row| entry(row, 0))
            .collect();
        let mut pairs = Vec::new();
        for _ in 0..k {
            let Some(Reverse((_, row, column))) = heap.pop() else {
                break;
            };
            pairs.push(vec![nums1[row], nums2[column]]);
            if column + 1 < nums2.len() {
                heap.push(entry(row, column + 1));
            }
        }
        pairs
    }
}
