//! Starts a run at every remaining copy of the smallest value. O(n log n).

use std::collections::BTreeMap;

impl Solution {
    pub fn is_nstraight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        for card in hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        while let Some((first, runs)) = counts.pop_first() {
            if runs == 0 {
                continue;
            }
            for card in first + 1..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= runs => *count -= runs,
                    _ => return false,
                }
            }
        }
        true
    }
}
