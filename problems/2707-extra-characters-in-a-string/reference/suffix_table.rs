//! The fewest extra letters in each suffix. O(n³).

use std::collections::HashSet;

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let words: HashSet<String> = dictionary.into_iter().collect();
        let mut extra = vec![0; s.len() + 1]; // extra[i] is the answer for s[i..].
        for start in (0..s.len()).rev() {
            extra[start] = 1 + extra[start + 1];
            for end in start + 1..=s.len() {
                if words.contains(&s[start..end]) {
                    extra[start] = extra[start].min(extra[end]);
                }
            }
        }
        extra[0]
    }
}
