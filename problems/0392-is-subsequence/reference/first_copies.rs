//! Matches each letter with its first remaining copy. O(n).

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let mut remaining = t.bytes();
        s.bytes()
            .all(|wanted| remaining.any(|letter| letter == wanted))
    }
}
