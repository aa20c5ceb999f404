//! Takes each word's letter at each index, if it has one. O(m + n).

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let mut merged = String::new();
        for at in 0..word1.len().max(word2.len()) {
            merged.extend(word1.get(at..=at));
            merged.extend(word2.get(at..=at));
        }
        merged
    }
}
