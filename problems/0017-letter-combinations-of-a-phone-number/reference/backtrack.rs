//! Chooses a letter for each digit in turn. O(n 4ⁿ).

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn spell(digits: &[u8], word: &mut String, found: &mut Vec<String>) {
    let Some((digit, rest)) = digits.split_first() else {
        found.push(word.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        word.push(letter);
        spell(rest, word, found);
        // Free this position for the key's next letter.
        word.pop();
    }
}

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::with_capacity(4usize.pow(digits.len() as u32));
        spell(digits.as_bytes(), &mut String::new(), &mut found);
        found
    }
}
