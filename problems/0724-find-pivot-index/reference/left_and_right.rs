//! Moves each element from the right sum to the left. O(n).

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, nums.iter().sum::<i32>());
        for (index, number) in (0..).zip(nums) {
            // During its own test, the element is on neither side.
            right -= number;
            if left == right {
                return index;
            }
            left += number;
        }
        -1
    }
}
