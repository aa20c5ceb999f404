//! verdict: wrong_answer
//! hint: follow the rot until it stops: a winding row of oranges can take over 60 minutes

use std::collections::VecDeque;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = || (0..rows * columns).map(|at| (at / columns, at % columns));
        let mut queue: VecDeque<_> = cells()
            .filter(|&(r, c)| grid[r][c] == 2)
            .map(|(r, c)| (r, c, 0))
            .collect();
        let mut minutes = 0;
        while let Some((r, c, minute)) = queue.pop_front() {
            minutes = minutes.max(minute);
            for (y, x) in near(r, c, rows, columns) {
                if grid[y][x] == 1 && minute < 60 {
                    grid[y][x] = 2;
                    queue.push_back((y, x, minute + 1));
                }
            }
        }
        if cells().any(|(r, c)| grid[r][c] == 1) {
            -1
        } else {
            minutes
        }
    }
}

fn near(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(r, c)| r < rows && c < columns)
}
