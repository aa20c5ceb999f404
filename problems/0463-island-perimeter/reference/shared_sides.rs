//! Four for each cell, less two for each shared side. O(m·n).

impl Solution {
    pub fn island_perimeter(grid: Vec<Vec<i32>>) -> i32 {
        let mut shore = 0;
        for (row, cells) in grid.iter().enumerate() {
            for col in (0..cells.len()).filter(|&col| cells[col] == 1) {
                shore += 4;
                // A shared side is lost by both of its cells.
                if row > 0 && grid[row - 1][col] == 1 {
                    shore -= 2;
                }
                if col > 0 && cells[col - 1] == 1 {
                    shore -= 2;
                }
            }
        }
        shore
    }
}
