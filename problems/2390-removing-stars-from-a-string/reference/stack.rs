//! Pushes letters, and pops one for each star. O(n).

impl Solution {
    pub fn remove_stars(s: String) -> String {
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
