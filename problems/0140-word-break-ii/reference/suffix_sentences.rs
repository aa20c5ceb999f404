//! The sentences of each suffix, remembered. O(n·2^n).

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        Self::sentences(&s, &word_dict.into_iter().collect(), &mut HashMap::new())
    }

    /// Every sentence that the suffix `s` can be cut into. The memo knows a suffix by its length.
    fn sentences(
        s: &str,
        words: &HashSet<String>,
        memo: &mut HashMap<usize, Vec<String>>,
    ) -> Vec<String> {
        if let Some(found) = memo.get(&s.len()) {
            return found.clone();
        }
        let mut found = Vec::from_iter(words.get(s).cloned());
        for end in 1..s.len() {
            let (word, suffix) = s.split_at(end);
            if words.contains(word) {
                for rest in Self::sentences(suffix, words, memo) {
                    found.push(format!("{word} {rest}"));
                }
            }
        }
        memo.insert(s.len(), found.clone());
        found
    }
}
