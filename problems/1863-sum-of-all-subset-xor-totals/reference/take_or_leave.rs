//! Take or leave each element, carrying the XOR. O(2^n).

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        Self::total(&nums, 0)
    }

    /// The sum over every choice from `rest`, where the earlier choices give `xor`.
    fn total(rest: &[i32], xor: i32) -> i32 {
        match rest {
            [] => xor,
            [first, rest @ ..] => Self::total(rest, xor ^ first) + Self::total(rest, xor),
        }
    }
}
