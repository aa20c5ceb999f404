//! Time the fire, then binary search for the wait. O(m·n log(m·n)).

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

fn burning_times(grid: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut burns = vec![vec![i32::MAX; cols]; rows];
    let mut queue = VecDeque::new();
    for row in 0..rows {
        for col in 0..cols {
            if grid[row][col] == 1 {
                burns[row][col] = 0;
                queue.push_back((row, col));
            }
        }
    }
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(row, col, rows, cols) {
            if grid[r][c] == 0 && burns[r][c] == i32::MAX {
                burns[r][c] = burns[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    burns
}

fn escapes(grid: &[Vec<i32>], burns: &[Vec<i32>], wait: i32) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[0][0] = true;
    let mut queue = VecDeque::from([(0, 0, wait)]);
    while let Some((row, col, minute)) = queue.pop_front() {
        let arrival = minute + 1;
        for (r, c) in neighbours(row, col, rows, cols) {
            if (r, c) == (rows - 1, cols - 1) {
                return arrival <= burns[r][c]; // A tie is allowed only here.
            }
            if grid[r][c] == 0 && !seen[r][c] && arrival < burns[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c, arrival));
            }
        }
    }
    false
}

impl Solution {
    pub fn maximum_minutes(grid: Vec<Vec<i32>>) -> i32 {
        let burns = burning_times(&grid);
        // After as many minutes as there are cells, the fire has gone wherever it can.
        let (mut safe, mut fatal) = (-1, (grid.len() * grid[0].len()) as i32);
        if escapes(&grid, &burns, fatal) {
            return 1_000_000_000;
        }
        while fatal - safe > 1 {
            let wait = (safe + fatal) / 2;
            if escapes(&grid, &burns, wait) {
                safe = wait;
            } else {
                fatal = wait;
            }
        }
        safe
    }
}
