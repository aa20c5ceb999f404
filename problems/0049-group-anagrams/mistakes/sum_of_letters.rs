//! verdict: wrong_answer
//! hint: different letters can have the same sum, so a sum is not a safe key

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
