//! Slides a window as long as s1, and counts the letters that it lacks. O(n).

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut lacking = [0; 26];
        for letter in s1.bytes() {
            lacking[slot(letter)] += 1;
        }
        let (text, mut missing) = (s2.as_bytes(), s1.len());
        for (end, &letter) in text.iter().enumerate() {
            missing -= usize::from(lacking[slot(letter)] > 0);
            lacking[slot(letter)] -= 1;
            if end >= s1.len() {
                let leaving = slot(text[end - s1.len()]);
                lacking[leaving] += 1;
                missing += usize::from(lacking[leaving] > 0);
            }
            if missing == 0 {
                return true;
            }
        }
        false
    }
}
