//! Puts the outer text and the count aside at each bracket.

impl Solution {
    pub fn decode_string(s: String) -> String {
        // For each open bracket, the text before it and its count.
        let mut outer: Vec<(String, usize)> = Vec::new();
        let (mut text, mut count) = (String::new(), 0);
        for symbol in s.chars() {
            match symbol {
                '0'..='9' => count = count * 10 + (symbol as usize - '0' as usize),
                '[' => {
                    outer.push((text, count));
                    (text, count) = (String::new(), 0);
                }
                ']' => {
                    let (before, times) = outer.pop().unwrap();
                    text = before + &text.repeat(times);
                }
                _ => text.push(symbol),
            }
        }
        text
    }
}
