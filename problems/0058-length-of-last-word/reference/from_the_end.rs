//! Skips spaces from the right, and counts letters. O(n).

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.chars()
            .rev()
            .skip_while(|&symbol| symbol == ' ')
            .take_while(|&symbol| symbol != ' ')
            .count() as i32
    }
}
