//! Find each cell's clearance, then go safest first. O(n² log n).

use std::collections::{BinaryHeap, VecDeque};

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
    pub fn maximum_safeness_factor(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut clearance = vec![vec![-1; cols]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] == 1 {
                    clearance[row][col] = 0;
                    queue.push_back((row, col));
                }
            }
        }
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in neighbours(row, col, rows, cols) {
                if clearance[r][c] < 0 {
                    clearance[r][c] = clearance[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }

        let mut seen = vec![vec![false; cols]; rows];
        seen[0][0] = true;
        let mut heap = BinaryHeap::from([(clearance[0][0], 0, 0)]); // The safest comes out first.
        while let Some((safety, row, col)) = heap.pop() {
            if (row, col) == (rows - 1, cols - 1) {
                return safety;
            }
            for (r, c) in neighbours(row, col, rows, cols) {
                if !seen[r][c] {
                    seen[r][c] = true;
                    heap.push((safety.min(clearance[r][c]), r, c));
                }
            }
        }
        unreachable!("nothing blocks the way")
    }
}
