//! Enter a cell again only with more removals left. O(m·n·k).

use std::collections::VecDeque;

fn neighbours(
    row: usize,
    col: usize,
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = (usize, usize)> {
    // Stepping back from 0 wraps to a huge index, which the filter drops.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(row + 1, col), (up, col), (row, col + 1), (row, left)]
        .into_iter()
        .filter(move |&(r, c)| r < rows && c < cols)
}

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut most_left = vec![vec![-1; cols]; rows];
        most_left[0][0] = k;
        let mut queue = VecDeque::from([(0, 0, k, 0)]);
        while let Some((row, col, left, steps)) = queue.pop_front() {
            if (row, col) == (rows - 1, cols - 1) {
                return steps;
            }
            for (r, c) in neighbours(row, col, rows, cols) {
                let after = left - grid[r][c];
                // A later arrival is of use only with more removals left.
                if after > most_left[r][c] {
                    most_left[r][c] = after;
                    queue.push_back((r, c, after, steps + 1));
                }
            }
        }
        -1
    }
}
