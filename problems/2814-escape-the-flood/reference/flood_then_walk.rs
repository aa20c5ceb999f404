//! Time the water, then walk ahead of it. O(m·n).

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

fn flood_times(land: &[Vec<String>]) -> Vec<Vec<i32>> {
    let (rows, cols) = (land.len(), land[0].len());
    let mut floods = vec![vec![i32::MAX; cols]; rows];
    let mut queue = VecDeque::new();
    for row in 0..rows {
        for col in 0..cols {
            if land[row][col] == "*" {
                floods[row][col] = 0;
                queue.push_back((row, col));
            }
        }
    }
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(row, col, rows, cols) {
            if land[r][c] != "X" && land[r][c] != "D" && floods[r][c] == i32::MAX {
                floods[r][c] = floods[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    floods
}

impl Solution {
    pub fn minimum_seconds(land: Vec<Vec<String>>) -> i32 {
        let (rows, cols) = (land.len(), land[0].len());
        let floods = flood_times(&land);
        let mut seen = vec![vec![false; cols]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for col in 0..cols {
                if land[row][col] == "S" {
                    seen[row][col] = true;
                    queue.push_back((row, col, 0));
                }
            }
        }
        while let Some((row, col, seconds)) = queue.pop_front() {
            if land[row][col] == "D" {
                return seconds;
            }
            for (r, c) in neighbours(row, col, rows, cols) {
                // A tie with the water drowns you.
                if land[r][c] != "X" && !seen[r][c] && seconds + 1 < floods[r][c] {
                    seen[r][c] = true;
                    queue.push_back((r, c, seconds + 1));
                }
            }
        }
        -1
    }
}
