//! Take the larger square from either end. O(n).

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares = vec![0; nums.len()];
        let (mut left, mut right) = (0, nums.len()); // The largest square is at one of the ends.
        for square in squares.iter_mut().rev() {
            if nums[left].abs() > nums[right - 1].abs() {
                *square = nums[left] * nums[left];
                left += 1;
            } else {
                right -= 1;
                *square = nums[right] * nums[right];
            }
        }
        squares
    }
}
