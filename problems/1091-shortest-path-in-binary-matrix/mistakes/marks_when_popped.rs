//! verdict: time_limit or memory_limit
//! hint: mark a cell when it enters the queue, or it is queued once for every route to it

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == 1 {
            return -1;
        }
        let mut queue = VecDeque::from([(0usize, 0usize, 1)]);
        while let Some((r, c, length)) = queue.pop_front() {
            grid[r][c] = 1;
            if (r, c) == (n - 1, n - 1) {
                return length;
            }
            for y in r.saturating_sub(1)..n.min(r + 2) {
                for x in c.saturating_sub(1)..n.min(c + 2) {
                    if grid[y][x] == 0 {
                        queue.push_back((y, x, length + 1));
                    }
                }
            }
        }
        -1
    }
}
