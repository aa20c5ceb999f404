//! Search the settings, nearest first. O(states + d).

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        // Dead ends, and settings that have been queued.
        let mut closed: HashSet<Vec<u8>> = deadends.into_iter().map(String::into_bytes).collect();
        if !closed.insert(b"0000".to_vec()) {
            return -1;
        }
        let mut queue = VecDeque::from([(b"0000".to_vec(), 0)]);
        while let Some((setting, moves)) = queue.pop_front() {
            if setting == target.as_bytes() {
                return moves;
            }
            for wheel in 0..4 {
                // Nine notches up is one notch down.
                for turn in [1, 9] {
                    let mut turned = setting.clone();
                    turned[wheel] = b'0' + (setting[wheel] - b'0' + turn) % 10;
                    if closed.insert(turned.clone()) {
                        queue.push_back((turned, moves + 1));
                    }
                }
            }
        }
        -1
    }
}
