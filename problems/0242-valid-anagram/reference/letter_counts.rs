//! Counts the letters of both words. O(n).

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        if s.len() != t.len() {
            return false;
        }
        let mut counts = [[0; 26]; 2];
        for (one, other) in s.bytes().zip(t.bytes()) {
            counts[0][usize::from(one - b'a')] += 1;
            counts[1][usize::from(other - b'a')] += 1;
        }
        counts[0] == counts[1]
    }
}
