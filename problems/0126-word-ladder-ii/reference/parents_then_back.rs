//! Record the parents, then walk back from the end. O(n·k² + answer·k).

use std::collections::{HashMap, HashSet};

fn walk_back<'a>(
    word: &'a str,
    begin_word: &str,
    parents: &HashMap<&str, Vec<&'a str>>,
    ladder: &mut Vec<&'a str>,
    ladders: &mut Vec<Vec<String>>,
) {
    ladder.push(word);
    if word == begin_word {
        ladders.push(ladder.iter().rev().map(|&step| step.to_owned()).collect());
    }
    for parent in parents.get(word).into_iter().flatten() {
        walk_back(parent, begin_word, parents, ladder, ladders);
    }
    ladder.pop();
}

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let mut unused: HashMap<&[u8], &str> = word_list
            .iter()
            .map(|word| (word.as_bytes(), word.as_str()))
            .collect();
        unused.remove(begin_word.as_bytes());
        let mut parents: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut level = HashSet::from([begin_word.as_str()]);
        while !level.is_empty() && !level.contains(end_word.as_str()) {
            let mut reached = HashSet::new();
            for word in level {
                for i in 0..word.len() {
                    let mut letters = word.as_bytes().to_vec();
                    for letter in b'a'..=b'z' {
                        letters[i] = letter;
                        if let Some(&changed) = unused.get(letters.as_slice()) {
                            parents.entry(changed).or_default().push(word);
                            reached.insert(changed);
                        }
                    }
                }
            }
            // Only now, so that a word can have several parents.
            for word in &reached {
                unused.remove(word.as_bytes());
            }
            level = reached;
        }
        let (mut ladder, mut ladders) = (Vec::new(), Vec::new());
        walk_back(&end_word, &begin_word, &parents, &mut ladder, &mut ladders);
        ladders
    }
}
