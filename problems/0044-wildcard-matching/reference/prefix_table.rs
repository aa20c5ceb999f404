//! Which prefixes of the text each prefix of the pattern matches. O(m·n).

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let mut matches = vec![false; s.len() + 1]; // Whether the pattern so far matches i letters.
        matches[0] = true;
        for symbol in p.bytes() {
            if symbol == b'*' {
                for i in 0..s.len() {
                    matches[i + 1] |= matches[i];
                }
                continue;
            }
            // Downwards, so that it reads the old row.
            for (i, letter) in s.bytes().enumerate().rev() {
                matches[i + 1] = matches[i] && (symbol == b'?' || symbol == letter);
            }
            matches[0] = false;
        }
        matches[s.len()]
    }
}
