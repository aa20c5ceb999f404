//! Walk in from the ocean, keeping the tallest. O(n).

impl Solution {
    pub fn find_buildings(heights: Vec<i32>) -> Vec<i32> {
        let (mut views, mut tallest) = (Vec::new(), 0); // The tallest of those to the right.
        for (i, &height) in heights.iter().enumerate().rev() {
            if height > tallest {
                views.push(i as i32);
                tallest = height;
            }
        }
        views.reverse();
        views
    }
}
