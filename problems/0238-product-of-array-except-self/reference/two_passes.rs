//! Multiplies the product on each position's left by that on its right. O(n).

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = Vec::with_capacity(nums.len());
        let mut left = 1;
        for number in &nums {
            // Store the product before this number joins it.
            answer.push(left);
            left *= number;
        }
        let mut right = 1;
        for (product, number) in answer.iter_mut().zip(&nums).rev() {
            *product *= right;
            right *= number;
        }
        answer
    }
}
