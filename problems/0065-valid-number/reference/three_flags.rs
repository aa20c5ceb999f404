//! One pass, with flags for what has been seen. O(n).

impl Solution {
    pub fn is_number(s: String) -> bool {
        let (mut digit, mut point, mut exponent) = (false, false, false);
        for (i, character) in s.char_indices() {
            match character {
                '0'..='9' => digit = true,
                '+' | '-' if i == 0 || s[..i].ends_with(['e', 'E']) => {}
                '.' if !point && !exponent => point = true,
                // The exponent needs a digit of its own.
                'e' | 'E' if digit && !exponent => (exponent, digit) = (true, false),
                _ => return false,
            }
        }
        digit
    }
}
