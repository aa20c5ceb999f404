//! Records the pairing in both directions. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        let (mut word_of, mut letter_of) = (HashMap::new(), HashMap::new());
        // A pair fits unless either one already has a different partner.
        let fits = |(letter, word)| {
            *word_of.entry(letter).or_insert(word) == word
                && *letter_of.entry(word).or_insert(letter) == letter
        };
        words.len() == pattern.len() && pattern.chars().zip(words).all(fits)
    }
}
