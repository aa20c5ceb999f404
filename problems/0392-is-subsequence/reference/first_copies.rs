//! Matches each letter with its first remaining copy. O(n).

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let mut remaining = t.as_str();
        for wanted in s.chars() {
            let Some((_, after)) = remaining.split_once(wanted) else {
                return false;
            };
            remaining = after;
        }
        true
    }
}
