//! Walk both strings, jumping over each number. O(n).

impl Solution {
    pub fn valid_word_abbreviation(word: String, abbr: String) -> bool {
        let (mut i, mut length) = (0, 0); // The number that is being read has not been added to i yet.
        for character in abbr.bytes() {
            match character {
                b'0' if length == 0 => return false, // A leading zero.
                b'0'..=b'9' => length = length * 10 + usize::from(character - b'0'),
                _ if word.as_bytes().get(i + length) == Some(&character) => {
                    (i, length) = (i + length + 1, 0)
                }
                _ => return false,
            }
        }
        i + length == word.len()
    }
}
