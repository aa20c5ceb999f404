//! verdict: wrong_answer
//! hint: the difference of two neighbours can overflow and turn negative

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let describe = |run: &[i32]| match run {
            [first, .., last] => format!("{first}->{last}"),
            _ => run[0].to_string(),
        };
        nums.chunk_by(|a, b| b.wrapping_sub(*a) <= 1)
            .map(describe)
            .collect()
    }
}
