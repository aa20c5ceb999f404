//! Puts the sum and the sign aside at each bracket. O(n).

impl Solution {
    pub fn calculate(s: String) -> i32 {
        // For each open bracket, the total before it and the sign in front of it.
        let mut outer = Vec::new();
        let (mut total, mut sign, mut number) = (0, 1, 0);
        for symbol in s.bytes() {
            match symbol {
                b'0'..=b'9' => number = number * 10 + i64::from(symbol - b'0'),
                b'+' | b'-' => {
                    total += sign * number;
                    sign = if symbol == b'+' { 1 } else { -1 };
                    number = 0;
                }
                b'(' => {
                    outer.push((total, sign));
                    (total, sign) = (0, 1);
                }
                b')' => {
                    // The bracket's value becomes the current number of the level outside.
                    number = total + sign * number;
                    (total, sign) = outer.pop().unwrap();
                }
                _ => {}
            }
        }
        (total + sign * number) as i32
    }
}
