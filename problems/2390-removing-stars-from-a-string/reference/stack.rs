//! Pushes letters, and pops one for each star. O(n).

impl Solution {
    pub fn remove_stars(s: String) -> String {
        // The string is a stack, whose top is the nearest letter that has not been removed.
        let mut kept = String::new();
        for symbol in s.chars() {
            if symbol == '*' {
                kept.pop();
            } else {
                kept.push(symbol);
            }
        }
        kept
    }
}
