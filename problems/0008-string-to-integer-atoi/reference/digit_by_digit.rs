//! Read the digits, stopping before an overflow. O(n).

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let text = s.trim_start_matches(' ');
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let rest = text.strip_prefix(['+', '-']).unwrap_or(text);
        let mut value: i32 = 0;
        for digit in rest.bytes().take_while(u8::is_ascii_digit) {
            // Saturating arithmetic stops at the ends of the range.
            value = value
                .saturating_mul(10)
                .saturating_add(sign * i32::from(digit - b'0'));
        }
        value
    }
}
