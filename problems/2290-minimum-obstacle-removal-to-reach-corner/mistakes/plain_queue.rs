//! verdict: wrong_answer
//! hint: a plain queue reaches a cell first by the fewest steps, not the fewest removals

use std::collections::VecDeque;

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut removed = vec![vec![i32::MAX; columns]; rows];
        removed[0][0] = 0;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in sides(r, c, rows, columns) {
                let cost = removed[r][c] + grid[y][x];
                if removed[y][x] == i32::MAX {
                    removed[y][x] = cost;
                    queue.push_back((y, x));
                }
            }
        }
        removed[rows - 1][columns - 1]
    }
}
