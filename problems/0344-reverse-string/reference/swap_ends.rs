//! Swap from both ends inwards. O(n).

impl Solution {
    pub fn reverse_string(s: &mut Vec<char>) {
        let (mut left, mut right) = (0, s.len() - 1);
        // Past the middle, each pair would be swapped back.
        while left < right {
            s.swap(left, right);
            left += 1;
            right -= 1;
        }
    }
}
