//! From the right, remember the greatest digit. O(d).

use std::cmp::Ordering;

impl Solution {
    pub fn maximum_swap(num: i32) -> i32 {
        let mut digits: Vec<char> = num.to_string().chars().collect();
        let (mut greatest, mut pair) = (digits.len() - 1, (0, 0));
        for at in (0..digits.len()).rev() {
            match digits[at].cmp(&digits[greatest]) {
                Ordering::Greater => greatest = at,
                Ordering::Less => pair = (at, greatest),
                Ordering::Equal => {} // Of equal digits, the rightmost is kept.
            }
        }
        digits.swap(pair.0, pair.1);
        String::from_iter(digits).parse().unwrap()
    }
}
