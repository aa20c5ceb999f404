//! Settles the bar on whichever side has the lower wall. O(n).

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut left_wall, mut right_wall, mut water) = (height[left], height[right], 0);
        while left < right {
            // The lower wall sets the level on its side, whatever lies in the middle.
            if left_wall < right_wall {
                left += 1;
                left_wall = left_wall.max(height[left]);
                water += left_wall - height[left];
            } else {
                right -= 1;
                right_wall = right_wall.max(height[right]);
                water += right_wall - height[right];
            }
        }
        water
    }
}
