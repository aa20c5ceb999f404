//! Always moves on from the earliest arrival, waiting two seconds at a time. O(mn log mn).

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
    pub fn minimum_time(grid: Vec<Vec<i32>>) -> i32 {
        if grid[0][1] > 1 && grid[1][0] > 1 {
            return -1;
        }
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut arrival = vec![vec![i32::MAX; columns]; rows];
        arrival[0][0] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some(Reverse((time, r, c))) = heap.pop() {
            for (y, x) in sides(r, c, rows, columns) {
                let wait = (grid[y][x] - time - 1).max(0);
                let then = time + 1 + wait + wait % 2;
                if then < arrival[y][x] {
                    arrival[y][x] = then;
                    heap.push(Reverse((then, y, x)));
                }
            }
        }
        arrival[rows - 1][columns - 1]
    }
}
