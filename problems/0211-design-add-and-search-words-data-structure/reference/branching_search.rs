//! Follows one edge for a letter, and every edge for a dot. O(26² L) a search.

use std::collections::BTreeMap;

#[derive(Default)]
struct WordDictionary {
    children: BTreeMap<u8, WordDictionary>,
    ends_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children.entry(letter).or_default();
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.fits(word.as_bytes())
    }

    fn fits(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.ends_word,
            [b'.', rest @ ..] => self.children.values().any(|child| child.fits(rest)),
            [letter, rest @ ..] => self
                .children
                .get(letter)
                .is_some_and(|child| child.fits(rest)),
        }
    }
}
