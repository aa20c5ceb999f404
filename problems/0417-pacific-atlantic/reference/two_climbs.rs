//! Search uphill from each coast. O(m·n).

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

fn drains_to(heights: &[Vec<i32>], coast_row: usize, coast_col: usize) -> Vec<Vec<bool>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let mut reached = vec![vec![false; cols]; rows];
    let mut stack: Vec<_> = (0..cols).map(|col| (coast_row, col)).collect();
    stack.extend((0..rows).map(|row| (row, coast_col)));
    for &(row, col) in &stack {
        reached[row][col] = true;
    }
    while let Some((row, col)) = stack.pop() {
        for (r, c) in neighbours(row, col, rows, cols) {
            // We go against the flow, so a step may not go down.
            if !reached[r][c] && heights[r][c] >= heights[row][col] {
                reached[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    reached
}

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let pacific = drains_to(&heights, 0, 0);
        let atlantic = drains_to(&heights, rows - 1, cols - 1);
        let mut both = Vec::new();
        for row in 0..rows {
            for col in 0..cols {
                if pacific[row][col] && atlantic[row][col] {
                    both.push(vec![row as i32, col as i32]);
                }
            }
        }
        both
    }
}
