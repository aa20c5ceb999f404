//! Counts each letter up for one word and down for the other. O(n).

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        if s.len() != t.len() {
            return false;
        }
        // How many more of each letter s has than t.
        let mut counts = [0; 26];
        for (one, other) in s.bytes().zip(t.bytes()) {
            counts[usize::from(one - b'a')] += 1;
            counts[usize::from(other - b'a')] -= 1;
        }
        counts == [0; 26]
    }
}
