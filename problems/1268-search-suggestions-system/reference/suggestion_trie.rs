//! A trie with three suggestions at each node. O((n log n)·k).

use std::collections::HashMap;

#[derive(Default)]
struct TrieNode<'a> {
    children: HashMap<u8, TrieNode<'a>>,
    first_three: Vec<&'a str>,
}

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable(); // So the first three to arrive are the right ones.
        let mut root = TrieNode::default();
        for name in &products {
            let mut node = &mut root;
            for letter in name.bytes() {
                node = node.children.entry(letter).or_default();
                if node.first_three.len() < 3 {
                    node.first_three.push(name);
                }
            }
        }

        let mut suggestions = vec![Vec::new(); search_word.len()];
        let mut reached = &root;
        for (at, typed) in search_word.bytes().enumerate() {
            let Some(child) = reached.children.get(&typed) else {
                break; // The remaining lists stay empty.
            };
            reached = child;
            suggestions[at] = child
                .first_three
                .iter()
                .map(|name| name.to_string())
                .collect();
        }
        suggestions
    }
}
