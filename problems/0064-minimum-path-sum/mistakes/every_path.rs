//! verdict: time_limit
//! hint: there are exponentially many paths; find the best sum to each cell once

fn best(grid: &[Vec<i32>], r: usize, c: usize) -> i32 {
    grid[r][c]
        + match (r, c) {
            (0, 0) => 0,
            (0, _) => best(grid, r, c - 1),
            (_, 0) => best(grid, r - 1, c),
            _ => best(grid, r - 1, c).min(best(grid, r, c - 1)),
        }
}

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        best(&grid, grid.len() - 1, grid[0].len() - 1)
    }
}
