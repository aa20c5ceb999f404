//! Keep only the total and the last term. O(n).

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut total, mut term, mut number) = (0, 0, 0);
        let mut operator = b'+'; // The one before the number that is being read.
        for character in s.bytes().chain([b'+']).filter(|&it| it != b' ') {
            if character.is_ascii_digit() {
                number = number * 10 + i32::from(character - b'0');
                continue;
            }
            match operator {
                b'*' => term *= number,
                b'/' => term /= number,
                b'+' => (total, term) = (total + term, number),
                _ => (total, term) = (total + term, -number),
            }
            (operator, number) = (character, 0);
        }
        total + term
    }
}
