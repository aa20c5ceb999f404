//! Long division, remembering where each remainder occurred. O(n).

use std::collections::HashMap;

impl Solution {
    pub fn fraction_to_decimal(numerator: i32, denominator: i32) -> String {
        let (top, below) = (i64::from(numerator), i64::from(denominator));
        let sign = if top * below < 0 { "-" } else { "" };
        let (top, below) = (top.abs(), below.abs());
        let (mut text, mut remainder) = (format!("{sign}{}", top / below), top % below);
        if remainder != 0 {
            text.push('.');
        }
        let mut position = HashMap::new(); // Where each remainder's digit was written.
        while remainder != 0 {
            if let Some(start) = position.insert(remainder, text.len()) {
                text.insert(start, '(');
                return text + ")";
            }
            text += &(remainder * 10 / below).to_string();
            remainder = remainder * 10 % below;
        }
        text
    }
}
