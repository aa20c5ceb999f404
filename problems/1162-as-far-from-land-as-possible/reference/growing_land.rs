//! Spreads from all the land at once. O(n²).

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
    pub fn max_distance(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let cells = (0..n).flat_map(|r| (0..n).map(move |c| (r, c, 0)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c, _)| grid[r][c] == 1).collect();
        let mut furthest = -1;
        while let Some((r, c, distance)) = queue.pop_front() {
            for (y, x) in sides(r, c, n, n) {
                if grid[y][x] == 0 {
                    grid[y][x] = 1;
                    furthest = distance + 1;
                    queue.push_back((y, x, furthest));
                }
            }
        }
        furthest
    }
}
