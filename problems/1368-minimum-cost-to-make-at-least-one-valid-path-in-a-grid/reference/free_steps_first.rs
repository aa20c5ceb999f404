//! Puts moves along an arrow at the front of the queue, and others at the back. O(mn).

use std::collections::VecDeque;

impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut done = vec![vec![false; columns]; rows];
        let mut queue = VecDeque::from([(0, 0, 0)]);
        while let Some((r, c, turned)) = queue.pop_front() {
            if (r, c) == (rows - 1, columns - 1) {
                return turned;
            }
            if r >= rows || c >= columns || done[r][c] {
                continue;
            }
            done[r][c] = true;
            for (arrow, y, x) in [
                (1, r, c + 1),
                (2, r, c.wrapping_sub(1)),
                (3, r + 1, c),
                (4, r.wrapping_sub(1), c),
            ] {
                if arrow == grid[r][c] {
                    queue.push_front((y, x, turned));
                } else {
                    queue.push_back((y, x, turned + 1));
                }
            }
        }
        unreachable!("arrows can be turned to lead anywhere")
    }
}
