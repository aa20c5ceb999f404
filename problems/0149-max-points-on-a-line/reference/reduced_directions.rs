//! Counts the directions from each point to the later ones. O(n² log range).

use std::collections::HashMap;

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Solution {
    pub fn max_points(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable();
        let mut most = 1;
        for (at, anchor) in points.iter().enumerate() {
            let mut on_line = HashMap::new();
            for point in &points[at + 1..] {
                let (across, up) = (point[0] - anchor[0], point[1] - anchor[1]);
                let divisor = gcd(across, up);
                let count = on_line.entry((across / divisor, up / divisor)).or_insert(1);
                *count += 1;
                most = most.max(*count);
            }
        }
        most
    }
}
