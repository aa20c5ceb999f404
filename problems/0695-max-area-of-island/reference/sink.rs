//! Sinks each island recursively, adding up its cells. O(mn).

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    if grid.get(row).and_then(|cells| cells.get(column)) != Some(&1) {
        return 0;
    }
    grid[row][column] = 0;
    1 + sink(grid, row + 1, column)
        + sink(grid, row.wrapping_sub(1), column)
        + sink(grid, row, column + 1)
        + sink(grid, row, column.wrapping_sub(1))
}

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, column));
            }
        }
        largest
    }
}
