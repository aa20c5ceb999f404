//! The longest good window that ends at each index. O(n).

impl Solution {
    pub fn num_subarray_product_less_than_k(nums: Vec<i32>, k: i32) -> i32 {
        let (mut left, mut count, mut product) = (0, 0, 1);
        for (right, number) in nums.iter().enumerate() {
            product *= number;
            while left <= right && product >= k {
                product /= nums[left];
                left += 1;
            }
            count += right + 1 - left; // Each suffix of the window is good.
        }
        count as i32
    }
}
