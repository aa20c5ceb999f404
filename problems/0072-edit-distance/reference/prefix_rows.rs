//! Builds each row of distances between prefixes from the row above. O(m·n).

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (word1, word2) = (word1.as_bytes(), word2.as_bytes());
        let (m, n) = (word1.len(), word2.len());
        let mut above: Vec<usize> = (0..=n).collect();
        for i in 1..=m {
            let mut row = vec![i; n + 1];
            for j in 1..=n {
                row[j] = if word1[i - 1] == word2[j - 1] {
                    above[j - 1]
                } else {
                    // The three choices are to change, remove or add a letter.
                    1 + above[j - 1].min(above[j]).min(row[j - 1])
                };
            }
            above = row;
        }
        above[n] as i32
    }
}
