//! Counts the ways to spell each prefix of t. O(m · n).

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_u32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            // Going backwards stops one letter from filling two places of t.
            for (at, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    // A prefix that is never completed can have far more ways than the answer.
                    ways[at + 1] = ways[at + 1].saturating_add(ways[at]);
                }
            }
        }
        i32::try_from(ways[t.len()]).expect("the answer fits")
    }
}
