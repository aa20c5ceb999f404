//! Floods one island, then grows it until it meets the other. O(n²).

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
    pub fn shortest_bridge(mut grid: Vec<Vec<i32>>) -> i32 {
        const VISITED: i32 = 2;
        let n = grid.len();
        let first = (0..n * n).find(|at| grid[at / n][at % n] == 1).unwrap();
        grid[first / n][first % n] = VISITED;
        let mut flood = vec![(first / n, first % n)];
        let mut queue = VecDeque::new();
        while let Some((r, c)) = flood.pop() {
            queue.push_back((r, c, 0));
            for (y, x) in sides(r, c, n, n) {
                if grid[y][x] == 1 {
                    grid[y][x] = VISITED;
                    flood.push((y, x));
                }
            }
        }
        while let Some((r, c, filled)) = queue.pop_front() {
            for (y, x) in sides(r, c, n, n) {
                if grid[y][x] == 1 {
                    return filled;
                }
                if grid[y][x] == 0 {
                    grid[y][x] = VISITED;
                    queue.push_back((y, x, filled + 1));
                }
            }
        }
        unreachable!("there are two islands")
    }
}
