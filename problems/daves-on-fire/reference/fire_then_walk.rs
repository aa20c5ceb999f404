//! Time the fire, then walk ahead of it. O(m·n).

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

fn burning_times(grid: &[Vec<char>]) -> Vec<Vec<i32>> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut burns = vec![vec![i32::MAX; cols]; rows];
    let mut queue = VecDeque::new();
    for row in 0..rows {
        for col in 0..cols {
            if grid[row][col] == 'F' {
                burns[row][col] = 0;
                queue.push_back((row, col));
            }
        }
    }
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(row, col, rows, cols) {
            if grid[r][c] != '#' && burns[r][c] == i32::MAX {
                burns[r][c] = burns[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    burns
}

impl Solution {
    pub fn escape_from_fire(grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let burns = burning_times(&grid);
        let mut seen = vec![vec![false; cols]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] == 'D' {
                    seen[row][col] = true;
                    queue.push_back((row, col, 0));
                }
            }
        }
        while let Some((row, col, minutes)) = queue.pop_front() {
            if grid[row][col] == 'E' {
                return minutes;
            }
            for (r, c) in neighbours(row, col, rows, cols) {
                // A tie is a loss, at the exit too.
                if grid[r][c] != '#' && !seen[r][c] && minutes + 1 < burns[r][c] {
                    seen[r][c] = true;
                    queue.push_back((r, c, minutes + 1));
                }
            }
        }
        -1
    }
}
