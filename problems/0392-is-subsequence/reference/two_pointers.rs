//! Matches each letter with its first remaining copy. O(n).

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let mut matched = 0;
        for letter in t.bytes() {
            // The earliest copy leaves the most of t for the letters still to come.
            if s.as_bytes().get(matched) == Some(&letter) {
                matched += 1;
            }
        }
        matched == s.len()
    }
}
