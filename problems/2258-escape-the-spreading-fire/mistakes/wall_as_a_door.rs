//! verdict: wrong_answer
//! hint: a cell beside the safehouse is a way in only if you can reach it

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
        let mut steps = vec![vec![-1; columns]; rows];
        steps[0][0] = 0;
        let mut walk = VecDeque::from([(0, 0)]);
        while let Some((r, c)) = walk.pop_front() {
            for (y, x) in near(r, c, rows, columns) {
                if steps[y][x] < 0 && grid[y][x] == 0 {
                    steps[y][x] = steps[r][c] + 1;
                    walk.push_back((y, x));
                }
            }
        }
        let (arrival, burns) = (steps[goal.0][goal.1], fire[goal.0][goal.1]);
        if arrival < 0 || burns < arrival {
            return -1;
        }
        if burns == i32::MAX {
            return 1_000_000_000;
        }
        let lead = burns - arrival;
        let clear = |r: usize, c: usize| steps[r][c] + lead < fire[r][c];
        if clear(rows - 2, columns - 1) || clear(rows - 1, columns - 2) {
            lead
        } else {
            lead - 1
        }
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
