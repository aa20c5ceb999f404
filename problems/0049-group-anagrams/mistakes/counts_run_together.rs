//! verdict: wrong_answer
//! hint: put a separator between the counts, or 1 and 10 read the same as 11 and 0

use std::collections::BTreeMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for word in strs {
            let mut counts = [0u8; 26];
            word.bytes()
                .for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            groups
                .entry(counts.map(|count| count.to_string()).concat())
                .or_default()
                .push(word);
        }
        groups.into_values().collect()
    }
}
