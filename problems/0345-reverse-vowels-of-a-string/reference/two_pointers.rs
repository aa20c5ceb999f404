//! Swaps vowels from the two ends inwards. O(n).

impl Solution {
    pub fn reverse_vowels(s: String) -> String {
        let is_vowel = |letter: char| "aeiouAEIOU".contains(letter);
        let mut letters: Vec<char> = s.chars().collect();
        let (mut left, mut right) = (0, letters.len() - 1);
        while left < right {
            if !is_vowel(letters[left]) {
                left += 1;
            } else if !is_vowel(letters[right]) {
                right -= 1;
            } else {
                letters.swap(left, right);
                left += 1;
                right -= 1;
            }
        }
        letters.into_iter().collect()
    }
}
