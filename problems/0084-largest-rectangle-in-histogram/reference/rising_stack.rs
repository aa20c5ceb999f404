//! Measures each bar's rectangle when a lower bar pops it. O(n).

impl Solution {
    pub fn largest_rectangle_area(mut heights: Vec<i32>) -> i32 {
        // A last bar of height 0 pops every bar that is left.
        heights.push(0);
        let mut rising: Vec<usize> = Vec::new();
        let mut best = 0;
        for (right, &height) in heights.iter().enumerate() {
            while let Some(&top) = rising.last() {
                if heights[top] < height {
                    break;
                }
                rising.pop();
                // The bar underneath is the nearest lower one on the left.
                let left = rising.last().map_or(0, |&lower| lower + 1);
                best = best.max(heights[top] * (right - left) as i32);
            }
            rising.push(right);
        }
        best
    }
}
