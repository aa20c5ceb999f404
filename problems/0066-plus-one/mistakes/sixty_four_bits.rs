//! verdict: wrong_answer
//! hint: a hundred digits do not fit in a 64-bit integer

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let number = digits.iter().fold(0_u64, |number, &digit| {
            number.wrapping_mul(10).wrapping_add(digit as u64)
        });
        let text = number.wrapping_add(1).to_string();
        text.bytes().map(|byte| i32::from(byte - b'0')).collect()
    }
}
