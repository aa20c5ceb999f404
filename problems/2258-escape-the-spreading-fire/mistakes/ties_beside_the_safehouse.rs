//! verdict: wrong_answer
//! hint: a tie with the fire is not safe one step before the safehouse

use std::collections::VecDeque;

impl Solution {
    pub fn maximum_minutes(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let goal = (rows - 1, columns - 1);
        let mut fire = vec![vec![i32::MAX; columns]; rows];
        let mut queue: VecDeque<_> = (0..rows * columns)
            .map(|at| (at / columns, at % columns))
            .filter(|&(r, c)| grid[r][c] == 1)
            .collect();
        queue.iter().for_each(|&(r, c)| fire[r][c] = 0);
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in near(r, c, rows, columns) {
                if fire[y][x] == i32::MAX && grid[y][x] == 0 {
                    fire[y][x] = fire[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        let survives = |wait: i32| {
            let mut seen = vec![vec![false; columns]; rows];
            let mut walk = VecDeque::from([(0, 0, wait)]);
            while let Some((r, c, time)) = walk.pop_front() {
                for (y, x) in near(r, c, rows, columns) {
                    if (y, x) == goal && time + 1 <= fire[y][x] {
                        return true;
                    }
                    if !seen[y][x]
                        && grid[y][x] == 0
                        && time + i32::from(y + x + 3 < rows + columns) < fire[y][x]
                    {
                        seen[y][x] = true;
                        walk.push_back((y, x, time + 1));
                    }
                }
            }
            false
        };
        let limit = (rows * columns) as i32;
        let (mut low, mut high) = (-1, limit);
        while low < high {
            let middle = (low + high + 1) / 2;
            if survives(middle) {
                low = middle
            } else {
                high = middle - 1
            }
        }
        if low == limit { 1_000_000_000 } else { low }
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
