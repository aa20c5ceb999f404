//! Adds from the right, with a carry. O(m + n).

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let bit = |number: &str, place: usize| {
            number
                .bytes()
                .nth_back(place)
                .map_or(0, |digit| digit - b'0')
        };
        let (mut digits, mut carry) = (Vec::new(), 0);
        for place in 0..a.len().max(b.len()) {
            let total = bit(&a, place) + bit(&b, place) + carry;
            digits.push(char::from(b'0' + total % 2));
            carry = total / 2;
        }
        if carry == 1 {
            digits.push('1');
        }
        digits.iter().rev().collect()
    }
}
