use std::collections::VecDeque;

impl Solution {
    pub fn distances(grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut steps = vec![vec![-1; columns]; rows];
        steps[0][0] = 0;
        let mut queue = VecDeque::from([(0_usize, 0_usize)]);
        while let Some((row, column)) = queue.pop_front() {
            for (down, across) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                // A step off the top or the left wraps to a huge index, which fails the bounds test.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(across);
                if r < rows && c < columns && grid[r][c] == 0 && steps[r][c] < 0 {
                    steps[r][c] = steps[row][column] + 1; // Marked as it is added.
                    queue.push_back((r, c));
                }
            }
        }
        steps
    }
}
