//! Groups words by how many of each letter they have. O(total letters).

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<_, Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0u8; 26];
            word.bytes()
                .for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            // Anagrams have the same counts, so they land in the same entry.
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
