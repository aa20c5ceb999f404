impl Solution {
    pub fn diagonal_sums(grid: Vec<Vec<i32>>) -> Vec<i32> {
        let mut sums = vec![0; grid.len() + grid[0].len() - 1];
        for (row, cells) in grid.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                sums[row + column] += cell; // One diagonal has one such sum.
            }
        }
        sums
    }
}
