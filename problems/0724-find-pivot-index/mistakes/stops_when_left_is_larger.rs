//! verdict: wrong_answer
//! hint: with negative numbers, the left sum can fall again

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, nums.iter().sum::<i32>());
        for (index, number) in (0..).zip(nums) {
            right -= number;
            if left == right {
                return index;
            }
            if left > right {
                break;
            }
            left += number;
        }
        -1
    }
}
