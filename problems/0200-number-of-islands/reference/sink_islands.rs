//! Sink each island as it is found. O(m·n).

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
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut islands, mut stack) = (0, Vec::new());
        for top in 0..rows {
            for left in 0..cols {
                if grid[top][left] != '1' {
                    continue;
                }
                islands += 1;
                grid[top][left] = '0';
                stack.push((top, left));
                while let Some((row, col)) = stack.pop() {
                    for (r, c) in neighbours(row, col, rows, cols) {
                        if grid[r][c] == '1' {
                            grid[r][c] = '0'; // Sink it now, so that it is pushed only once.
                            stack.push((r, c));
                        }
                    }
                }
            }
        }
        islands
    }
}
