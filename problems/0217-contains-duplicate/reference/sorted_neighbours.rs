//! Sorts, so that equal numbers stand side by side. O(n log n), but quicker than hashing here.

impl Solution {
    pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}
