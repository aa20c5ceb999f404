//! verdict: wrong_answer
//! hint: a maze can force a route of over 900 steps

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, columns, k) = (grid.len(), grid[0].len(), k as usize);
        let mut seen = vec![false; rows * columns * (k + 1)];
        let mut queue = VecDeque::from([(0, 0, 0, 0)]);
        while let Some((r, c, used, steps)) = queue.pop_front() {
            if (r, c) == (rows - 1, columns - 1) {
                return steps;
            }
            for (y, x) in near(r, c, rows, columns) {
                let used = used + grid[y][x] as usize;
                let state = (used * rows + y) * columns + x;
                if steps < 900 && used <= k && !seen[state] {
                    seen[state] = true;
                    queue.push_back((y, x, used, steps + 1));
                }
            }
        }
        -1
    }
}

fn near(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(r, c)| r < rows && c < columns)
}
