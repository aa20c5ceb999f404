//! Finds the best total from each cell, from the last row up. O(n²).

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        // The zeros stand for an imaginary row below the last.
        let mut best = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (at, number) in row.iter().enumerate() {
                best[at] = number + best[at].min(best[at + 1]);
            }
        }
        best[0]
    }
}
