//! Adds up one breadth-first search for each building. O(b · mn).

use std::collections::VecDeque;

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
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = || (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut total = vec![vec![0; columns]; rows];
        let mut arrivals = vec![vec![0; columns]; rows];
        let mut searched = 0;
        for (r, c) in cells().filter(|&(r, c)| grid[r][c] == 1) {
            let mut queue = VecDeque::from([(r, c, 0)]);
            while let Some((r, c, steps)) = queue.pop_front() {
                for (y, x) in sides(r, c, rows, columns) {
                    if grid[y][x] == 0 && arrivals[y][x] == searched {
                        arrivals[y][x] += 1;
                        total[y][x] += steps + 1;
                        queue.push_back((y, x, steps + 1));
                    }
                }
            }
            searched += 1;
        }
        cells()
            .filter(|&(r, c)| arrivals[r][c] == searched)
            .map(|(r, c)| total[r][c])
            .min()
            .unwrap_or(-1)
    }
}
