//! Look up the reverse of what a palindromic end leaves. O(n·k²).

use std::collections::HashMap;

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let reversed = words.iter().map(|word| word.chars().rev().collect());
        let mirrored: HashMap<String, i32> = reversed.zip(0..).collect();
        let is_palindrome = |part: &str| part.bytes().eq(part.bytes().rev());
        let mut pairs = Vec::new();
        for (i, word) in (0..).zip(&words) {
            for cut in 0..=word.len() {
                let (left, right) = word.split_at(cut);
                if is_palindrome(right) {
                    let after = mirrored.get(left).filter(|&&it| it != i);
                    pairs.extend(after.map(|&after| vec![i, after]));
                }
                // With an empty left part, the other word finds this pair.
                if cut > 0 && is_palindrome(left) {
                    pairs.extend(mirrored.get(right).map(|&before| vec![before, i]));
                }
            }
        }
        pairs
    }
}
