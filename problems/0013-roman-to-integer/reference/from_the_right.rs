//! Subtracts a symbol that stands before a larger one. O(n).

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let (mut total, mut next) = (0, 0);
        for symbol in s.chars().rev() {
            let value = match symbol {
                'I' => 1,
                'V' => 5,
                'X' => 10,
                'L' => 50,
                'C' => 100,
                'D' => 500,
                _ => 1000,
            };
            total += if value < next { -value } else { value };
            next = value;
        }
        total
    }
}
