//! Keeps the fewest and the most brackets that could be open. O(n).

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut fewest, mut most) = (0, 0);
        for symbol in s.chars() {
            fewest = 0.max(fewest + if symbol == '(' { 1 } else { -1 });
            most += if symbol == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
        }
        fewest == 0
    }
}
