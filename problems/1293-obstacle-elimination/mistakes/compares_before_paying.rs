//! verdict: time_limit or memory_limit
//! hint: pay for an obstacle before comparing budgets, or every route into it looks new

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (rows, columns, k) = (grid.len(), grid[0].len(), k as usize);
        let mut least = vec![vec![usize::MAX; columns]; rows];
        let mut queue = VecDeque::from([(0, 0, 0, 0)]);
        while let Some((r, c, used, steps)) = queue.pop_front() {
            if (r, c) == (rows - 1, columns - 1) {
                return steps;
            }
            for (y, x) in near(r, c, rows, columns) {
                let paid = used + grid[y][x] as usize;
                if paid <= k && used < least[y][x] {
                    least[y][x] = paid;
                    queue.push_back((y, x, paid, steps + 1));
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
