//! Adds each product of two digits into its place, then carries. O(m · n).

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().rev().enumerate() {
            for (j, b) in num2.bytes().rev().enumerate() {
                places[i + j] += u32::from(a - b'0') * u32::from(b - b'0');
            }
        }
        for place in 1..places.len() {
            places[place] += places[place - 1] / 10;
            places[place - 1] %= 10;
        }
        while places.len() > 1 && places.last() == Some(&0) {
            places.pop();
        }
        places
            .iter()
            .rev()
            .map(|&digit| char::from(b'0' + digit as u8))
            .collect()
    }
}
