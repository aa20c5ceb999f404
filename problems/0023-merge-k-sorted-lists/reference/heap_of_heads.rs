//! Keeps each list's head in a min-heap. O(N log k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        // Reverse makes a min-heap. Each entry is a head's value and the index of its list.
        let mut heads = BinaryHeap::new();
        for (index, list) in lists.iter().enumerate() {
            if let Some(node) = list {
                heads.push(Reverse((node.val, index)));
            }
        }
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, index))) = heads.pop() {
            let mut node = lists[index].take()?;
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                heads.push(Reverse((next.val, index)));
            }
            tail = &mut tail.insert(node).next;
        }
        merged
    }
}
