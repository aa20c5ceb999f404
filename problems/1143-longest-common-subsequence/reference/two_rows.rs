//! Builds each row of the table from the one above. O(m·n).

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let n = text2.len();
        let mut above = vec![0; n + 1];
        for letter in text1.bytes() {
            let mut row = vec![0; n + 1];
            for (at, other) in text2.bytes().enumerate() {
                // A match extends the diagonal entry, which uses neither of these two letters.
                row[at + 1] = if letter == other {
                    above[at] + 1
                } else {
                    above[at + 1].max(row[at])
                };
            }
            above = row;
        }
        above[n]
    }
}
