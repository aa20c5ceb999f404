//! Decides whether each suffix of the text matches each suffix of the pattern. O(m · n).

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (text, pattern) = (s.as_bytes(), p.as_bytes());
        // matches[i][j] says whether the text from i matches the pattern from j.
        let mut matches = vec![vec![false; pattern.len() + 1]; text.len() + 1];
        matches[text.len()][pattern.len()] = true;
        for i in (0..=text.len()).rev() {
            for j in (0..pattern.len()).rev() {
                let takes_letter = i < text.len() && (pattern[j] == b'.' || pattern[j] == text[i]);
                matches[i][j] = if pattern.get(j + 1) == Some(&b'*') {
                    // Skip the starred item, or let it take one letter and stay available.
                    matches[i][j + 2] || (takes_letter && matches[i + 1][j])
                } else {
                    takes_letter && matches[i + 1][j + 1]
                };
            }
        }
        matches[0][0]
    }
}
