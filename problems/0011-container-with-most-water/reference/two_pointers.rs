//! Drops the shorter of the two outer walls at each step. O(n).

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut most) = (0, height.len() - 1, 0);
        while left < right {
            most = most.max((right - left) as i32 * height[left].min(height[right]));
            // The shorter wall can do no better with a nearer partner.
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        most
    }
}
