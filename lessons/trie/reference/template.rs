use std::collections::HashMap;

#[derive(Default)]
struct TrieNode {
    children: HashMap<char, TrieNode>,
    count: i32, // How many words pass through this node.
}

impl Solution {
    pub fn count_with_prefix(words: Vec<String>, prefix: String) -> i32 {
        let mut root = TrieNode::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children.entry(letter).or_default();
                node.count += 1;
            }
        }
        let mut node = &root;
        for letter in prefix.chars() {
            match node.children.get(&letter) {
                Some(child) => node = child,
                None => return 0,
            }
        }
        node.count
    }
}
