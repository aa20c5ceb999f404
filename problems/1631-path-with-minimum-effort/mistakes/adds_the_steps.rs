//! verdict: wrong_answer
//! hint: a route's effort is its largest step, not the sum

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut best = vec![vec![i32::MAX; columns]; rows];
        best[0][0] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some(Reverse((effort, r, c))) = heap.pop() {
            if effort > best[r][c] {
                continue;
            }
            for (y, x) in sides(r, c, rows, columns) {
                let offer = effort + (heights[y][x] - heights[r][c]).abs();
                if offer < best[y][x] {
                    best[y][x] = offer;
                    heap.push(Reverse((offer, y, x)));
                }
            }
        }
        best[rows - 1][columns - 1]
    }
}
