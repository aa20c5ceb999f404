//! Marks each prefix that ends in a word after a marked prefix. O(n · total letters).

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut splits = vec![true];
        for end in 1..=s.len() {
            let ends_well = word_dict
                .iter()
                .any(|word| s[..end].ends_with(word) && splits[end - word.len()]);
            splits.push(ends_well);
        }
        splits[s.len()]
    }
}
