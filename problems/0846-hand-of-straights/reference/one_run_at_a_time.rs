//! Start a run at the smallest unused card. O(n log n).

use std::collections::HashMap;

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut left = HashMap::new();
        for &card in &hand {
            *left.entry(card).or_insert(0) += 1;
        }
        hand.sort_unstable();
        for first in hand {
            if left[&first] == 0 {
                continue;
            }
            // It is the smallest unused card, so it must begin a run.
            for card in first..first + group_size {
                match left.get_mut(&card) {
                    Some(copies) if *copies > 0 => *copies -= 1,
                    _ => return false,
                }
            }
        }
        true
    }
}
