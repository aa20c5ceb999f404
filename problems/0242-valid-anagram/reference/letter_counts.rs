//! Counts the letters of one word up and of the other down. O(n).

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut surplus = [0; 26];
        for letter in s.bytes() {
            surplus[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            surplus[usize::from(letter - b'a')] -= 1;
        }
        surplus == [0; 26]
    }
}
