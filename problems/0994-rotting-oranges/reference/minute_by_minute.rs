//! Spread from every rotten orange at once. O(m·n).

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
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut queue = VecDeque::new();
        let (mut fresh, mut minutes) = (0, 0);
        for row in 0..rows {
            for col in 0..cols {
                match grid[row][col] {
                    1 => fresh += 1,
                    2 => queue.push_back((row, col)),
                    _ => {}
                }
            }
        }
        // Testing fresh avoids a last minute in which nothing rots.
        while fresh > 0 && !queue.is_empty() {
            minutes += 1;
            for _ in 0..queue.len() {
                let (row, col) = queue.pop_front().unwrap();
                for (r, c) in neighbours(row, col, rows, cols) {
                    if grid[r][c] == 1 {
                        grid[r][c] = 2;
                        fresh -= 1;
                        queue.push_back((r, c));
                    }
                }
            }
        }
        if fresh > 0 { -1 } else { minutes }
    }
}
