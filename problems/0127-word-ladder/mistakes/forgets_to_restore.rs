//! verdict: wrong_answer
//! hint: put a changed letter back before trying the next position

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((mut word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for at in 0..word.len() {
                for letter in b'a'..=b'z' {
                    word[at] = letter;
                    if let Some(next) = unseen.take(&word) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}
