//! verdict: wrong_answer
//! hint: a word that is listed twice must occur twice

use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let width = words[0].len();
        let mut wanted: HashMap<&str, i32> = HashMap::new();
        for word in &words {
            wanted.insert(word, 1);
        }
        let piece = |at: usize| &s[at..at + width];
        let mut starts = Vec::new();
        for offset in 0..width {
            let (mut room, mut start) = (wanted.clone(), offset);
            for end in (offset + width..=s.len()).step_by(width) {
                let last = piece(end - width);
                *room.entry(last).or_default() -= 1;
                while room[last] < 0 {
                    *room.entry(piece(start)).or_default() += 1;
                    start += width;
                }
                if end - start == width * words.len() {
                    starts.push(start as i32);
                }
            }
        }
        starts
    }
}
