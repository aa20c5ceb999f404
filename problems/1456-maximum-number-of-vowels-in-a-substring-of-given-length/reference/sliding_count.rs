//! Update the count at both ends. O(n).

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let is_vowel = |letter: u8| b"aeiou".contains(&letter);
        let (letters, k) = (s.as_bytes(), k as usize);
        let (mut count, mut best) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            if is_vowel(letter) {
                count += 1;
            }
            if end >= k && is_vowel(letters[end - k]) {
                count -= 1; // That letter has just left the window.
            }
            best = best.max(count);
        }
        best
    }
}
