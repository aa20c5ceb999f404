//! Compares which letters occur, and the sorted counts. O(n).

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let summary = |word: String| {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            // No move brings in a new letter.
            let present = counts.map(|count| count > 0);
            // Exchanges can hand the counts out among the letters in any way.
            counts.sort_unstable();
            (present, counts)
        };
        summary(word1) == summary(word2)
    }
}
