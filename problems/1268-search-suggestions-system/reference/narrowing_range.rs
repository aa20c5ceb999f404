//! Sorts, and narrows a range with each letter.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let mut matches = &products[..];
        let mut suggestions = Vec::new();
        for (at, letter) in search_word.as_bytes().iter().enumerate() {
            let start = matches.partition_point(|name| name.as_bytes().get(at) < Some(letter));
            let end = matches.partition_point(|name| name.as_bytes().get(at) <= Some(letter));
            matches = &matches[start..end];
            suggestions.push(matches.iter().take(3).cloned().collect());
        }
        suggestions
    }
}
