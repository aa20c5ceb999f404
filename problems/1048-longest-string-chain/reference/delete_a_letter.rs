//! Look up each word with one letter deleted. O(n log n + n·k²).

use std::collections::HashMap;

impl Solution {
    pub fn longest_str_chain(mut words: Vec<String>) -> i32 {
        words.sort_unstable_by_key(String::len);
        let mut chain: HashMap<String, i32> = HashMap::new(); // The longest that ends in each word.
        for word in words {
            let shorter = (0..word.len()).map(|at| [&word[..at], &word[at + 1..]].concat());
            let best = shorter.filter_map(|it| chain.get(&it).copied()).max();
            chain.insert(word, 1 + best.unwrap_or(0));
        }
        chain.into_values().max().unwrap()
    }
}
