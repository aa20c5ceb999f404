//! Compares each word with every group so far. O(words × groups).

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: Vec<(Vec<u8>, Vec<String>)> = Vec::new();
        for word in strs {
            let mut letters = word.clone().into_bytes();
            letters.sort_unstable();
            match groups.iter_mut().find(|(theirs, _)| *theirs == letters) {
                Some((_, group)) => group.push(word),
                None => groups.push((letters, vec![word])),
            }
        }
        groups.into_iter().map(|(_, group)| group).collect()
    }
}
