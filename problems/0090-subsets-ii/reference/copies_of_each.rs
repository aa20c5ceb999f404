//! Extends every subset with each possible number of copies of a value. O(n 2ⁿ).

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut subsets = vec![Vec::new()];
        for copies in nums.chunk_by(|a, b| a == b) {
            for index in 0..subsets.len() {
                for taken in 1..=copies.len() {
                    subsets.push([&subsets[index], &copies[..taken]].concat());
                }
            }
        }
        subsets
    }
}
