//! verdict: wrong_answer
//! hint: try all eight directions, including the diagonal up and to the left

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == 1 {
            return -1;
        }
        let mut queue = VecDeque::from([(0usize, 0usize, 1)]);
        while let Some((r, c, length)) = queue.pop_front() {
            if (r, c) == (n - 1, n - 1) {
                return length;
            }
            for y in r.saturating_sub(1)..n.min(r + 2) {
                for x in c.saturating_sub(1)..n.min(c + 2) {
                    if (y >= r || x >= c) && grid[y][x] == 0 {
                        grid[y][x] = 1;
                        queue.push_back((y, x, length + 1));
                    }
                }
            }
        }
        -1
    }
}
