//! verdict: time_limit
//! hint: there can be billions of paths; count those to each cell once

fn onward(grid: &[Vec<i32>], r: usize, c: usize) -> i32 {
    if r == grid.len() || c == grid[0].len() || grid[r][c] == 1 {
        return 0;
    }
    if (r + 1, c + 1) == (grid.len(), grid[0].len()) {
        return 1;
    }
    onward(grid, r + 1, c) + onward(grid, r, c + 1)
}

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        onward(&obstacle_grid, 0, 0)
    }
}
