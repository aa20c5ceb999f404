//! Raise the last value that can rise, and reverse what follows. O(n).

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let Some(pivot) = nums.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            return nums.reverse();
        };
        let greater = nums.iter().rposition(|&it| it > nums[pivot]).unwrap();
        nums.swap(pivot, greater);
        nums[pivot + 1..].reverse(); // The suffix still falls, so this sorts it.
    }
}
