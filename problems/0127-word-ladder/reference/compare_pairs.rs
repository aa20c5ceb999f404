//! A BFS that finds neighbours by comparing with every word that is left. O(words² × length).

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let one_apart =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let (mut layer, mut unseen, mut length) = (vec![begin_word], word_list, 1);
        while !layer.is_empty() {
            if layer.contains(&end_word) {
                return length;
            }
            (layer, unseen) = unseen
                .into_iter()
                .partition(|word| layer.iter().any(|last| one_apart(last, word)));
            length += 1;
        }
        0
    }
}
