//! Skips spaces from the right, and counts letters. O(n).

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        let letters = s.bytes().rev().skip_while(|&symbol| symbol == b' ');
        letters.take_while(|&symbol| symbol != b' ').count() as i32
    }
}
