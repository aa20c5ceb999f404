//! Tries each palindromic prefix as the next piece. O(n 2ⁿ).

fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        found.push(pieces.clone());
    }
    // Try every length: a longer piece can be a palindrome when a shorter one is not.
    for length in 1..=rest.len() {
        let (piece, after) = rest.split_at(length);
        if piece.bytes().eq(piece.bytes().rev()) {
            pieces.push(piece.to_owned());
            cut(after, pieces, found);
            pieces.pop();
        }
    }
}

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }
}
