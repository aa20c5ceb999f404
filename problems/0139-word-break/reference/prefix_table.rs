//! Marks each prefix that is a marked prefix followed by a word. O(n·k²) for words of up to k letters.

use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> = word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        // splits[end] says whether the first end letters can be split into words.
        let mut splits = vec![false; s.len() + 1];
        splits[0] = true;
        for end in 1..=s.len() {
            splits[end] = (end.saturating_sub(longest)..end)
                .any(|start| splits[start] && words.contains(&s[start..end]));
        }
        splits[s.len()]
    }
}
