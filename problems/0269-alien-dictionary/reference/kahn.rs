//! Outputs each letter once no remaining letter must precede it. O(total length).

use std::collections::{BTreeMap, BTreeSet};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut earlier: BTreeMap<char, BTreeSet<char>> = words
            .iter()
            .flat_map(|word| word.chars())
            .map(|letter| (letter, BTreeSet::new()))
            .collect();
        for pair in words.windows(2) {
            match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
                Some((first, second)) => {
                    earlier.entry(second).or_default().insert(first);
                }
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
            }
        }
        let mut order = String::new();
        while let Some((&letter, _)) = earlier.iter().find(|(_, before)| before.is_empty()) {
            order.push(letter);
            earlier.remove(&letter);
            for before in earlier.values_mut() {
                before.remove(&letter);
            }
        }
        if earlier.is_empty() {
            order
        } else {
            String::new()
        }
    }
}
