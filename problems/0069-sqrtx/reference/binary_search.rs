//! Narrows the gap between a root that fits and one that does not. O(log x).

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        let x = i64::from(x);
        let (mut fits, mut too_large) = (0, x + 1);
        while too_large - fits > 1 {
            let middle = (fits + too_large) / 2;
            if middle * middle <= x {
                fits = middle;
            } else {
                too_large = middle;
            }
        }
        fits as i32
    }
}
