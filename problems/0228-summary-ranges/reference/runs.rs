//! Cuts the array wherever a number is skipped. O(n).

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let describe = |run: &[i32]| match run {
            [first, .., last] => format!("{first}->{last}"),
            _ => run[0].to_string(),
        };
        nums.chunk_by(|a, b| a + 1 == *b).map(describe).collect()
    }
}
