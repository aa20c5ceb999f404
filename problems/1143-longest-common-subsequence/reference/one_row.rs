//! Fills the table over pairs of prefixes, keeping one row. O(m · n).

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut row = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            let mut diagonal = 0;
            for (at, b) in text2.bytes().enumerate() {
                let above = row[at + 1];
                row[at + 1] = if a == b {
                    diagonal + 1
                } else {
                    above.max(row[at])
                };
                diagonal = above;
            }
        }
        row[text2.len()]
    }
}
