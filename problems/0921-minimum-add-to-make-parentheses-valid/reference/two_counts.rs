//! Count the open brackets, and the closers with no partner. O(n).

impl Solution {
    pub fn min_add_to_make_valid(s: String) -> i32 {
        let (mut opened, mut added) = (0, 0);
        for bracket in s.chars() {
            match bracket {
                '(' => opened += 1,
                _ if opened > 0 => opened -= 1,
                _ => added += 1, // Nothing later can match this one.
            }
        }
        added + opened
    }
}
