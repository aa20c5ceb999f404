//! A stack of the open brackets' indices. O(n).

impl Solution {
    pub fn min_remove_to_make_valid(s: String) -> String {
        let mut kept: Vec<Option<char>> = s.chars().map(Some).collect();
        let mut opened = Vec::new(); // The `(`s with no partner yet.
        for (i, character) in s.char_indices() {
            if character == '(' {
                opened.push(i);
            } else if character == ')' && opened.pop().is_none() {
                kept[i] = None;
            }
        }
        for i in opened {
            kept[i] = None;
        }
        kept.into_iter().flatten().collect()
    }
}
