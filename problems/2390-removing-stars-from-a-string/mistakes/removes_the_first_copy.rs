//! verdict: wrong_answer
//! hint: a star removes the nearest letter, not an earlier copy of it

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut kept = String::new();
        for symbol in s.chars() {
            if symbol == '*' {
                let first = kept.find(kept.chars().last().unwrap()).unwrap();
                kept.remove(first);
            } else {
                kept.push(symbol);
            }
        }
        kept
    }
}
