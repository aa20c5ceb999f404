//! Fills the table of distances between prefixes, keeping one row. O(m · n).

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut row: Vec<i32> = (0..=word2.len() as i32).collect();
        for a in word1.bytes() {
            let mut diagonal = row[0];
            row[0] += 1;
            for (at, b) in word2.bytes().enumerate() {
                let above = row[at + 1];
                row[at + 1] = if a == b {
                    diagonal
                } else {
                    1 + diagonal.min(above).min(row[at])
                };
                diagonal = above;
            }
        }
        row[word2.len()]
    }
}
