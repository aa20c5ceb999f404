//! Take a rule from each pair, and sort the letters. O(n·k).

use std::collections::{BTreeMap, BTreeSet, VecDeque};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut later: BTreeMap<u8, BTreeSet<u8>> = BTreeMap::new();
        for letter in words.iter().flat_map(|word| word.bytes()) {
            later.entry(letter).or_default();
        }
        let mut in_degree = [0; 128];
        for pair in words.windows(2) {
            // Only the first difference says anything.
            if let Some((a, b)) = pair[0].bytes().zip(pair[1].bytes()).find(|(a, b)| a != b) {
                if later.entry(a).or_default().insert(b) {
                    in_degree[b as usize] += 1;
                }
            } else if pair[0].len() > pair[1].len() {
                return String::new();
            }
        }

        let mut ready: VecDeque<u8> = later.keys().copied().collect();
        ready.retain(|&letter| in_degree[letter as usize] == 0);
        let mut order = String::new();
        while let Some(letter) = ready.pop_front() {
            order.push(letter as char);
            for &following in &later[&letter] {
                in_degree[following as usize] -= 1;
                if in_degree[following as usize] == 0 {
                    ready.push_back(following);
                }
            }
        }
        if order.len() == later.len() {
            order
        } else {
            String::new()
        }
    }
}
