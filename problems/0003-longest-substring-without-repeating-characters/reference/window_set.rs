//! A window with no repeat. O(n).

use std::collections::HashSet;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let text = s.as_bytes();
        let mut window = HashSet::new();
        let (mut start, mut best) = (0, 0);
        for &character in text {
            // Shrink until the earlier copy has left.
            while window.contains(&character) {
                window.remove(&text[start]);
                start += 1;
            }
            window.insert(character);
            best = best.max(window.len());
        }
        best as i32
    }
}
