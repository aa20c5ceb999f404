//! Carries the height along. O(n).

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        // The start, at height 0, may be the highest point.
        let (mut height, mut highest) = (0, 0);
        for change in gain {
            height += change;
            highest = highest.max(height);
        }
        highest
    }
}
