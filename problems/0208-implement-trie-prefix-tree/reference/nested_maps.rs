//! Makes each node a map from the next letter to a child. O(L) a call.

use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<u8, Trie>,
    ends_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children.entry(letter).or_default();
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.find(&word).is_some_and(|node| node.ends_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.find(&prefix).is_some()
    }

    fn find(&self, prefix: &str) -> Option<&Self> {
        prefix
            .bytes()
            .try_fold(self, |node, letter| node.children.get(&letter))
    }
}
