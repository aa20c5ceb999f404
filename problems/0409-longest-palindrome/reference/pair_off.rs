//! Pair the letters off as they come. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let (mut unpaired, mut length) = (HashSet::new(), 0);
        for letter in s.bytes() {
            if unpaired.remove(&letter) {
                length += 2;
            } else {
                unpaired.insert(letter);
            }
        }
        length + i32::from(!unpaired.is_empty()) // One spare letter fits in the middle.
    }
}
