//! verdict: wrong_answer
//! hint: the key is a sum of letters, which different words share

use std::collections::BTreeMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for word in strs {
            groups
                .entry((word.len(), word.bytes().map(u32::from).sum::<u32>()))
                .or_default()
                .push(word);
        }
        groups.into_values().collect()
    }
}
