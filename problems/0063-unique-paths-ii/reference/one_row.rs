//! Keeps the number of paths to each cell of the current row. O(mn).

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut paths = vec![0u64; obstacle_grid[0].len()];
        paths[0] = 1;
        for row in &obstacle_grid {
            let mut from_left = 0;
            for (count, &cell) in paths.iter_mut().zip(row) {
                // Counts can be huge in parts that never reach the goal.
                *count = if cell == 1 {
                    0
                } else {
                    count.saturating_add(from_left)
                };
                from_left = *count;
            }
        }
        paths[paths.len() - 1].try_into().expect("the answer fits")
    }
}
