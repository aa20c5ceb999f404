//! verdict: wrong_answer
//! hint: a cell that the fire never reaches is always safe, so its time must not be 0

use std::collections::VecDeque;

impl Solution {
    pub fn escape_from_fire(grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut fire = vec![vec![-1; columns]; rows];
        let mut queue = VecDeque::new();
        let mut start = (0, 0, 0);
        for r in 0..rows {
            for c in 0..columns {
                if grid[r][c] == 'F' {
                    fire[r][c] = 0;
                    queue.push_back((r, c));
                } else if grid[r][c] == 'D' {
                    start = (r, c, 0);
                }
            }
        }
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in near(r, c, rows, columns) {
                if fire[y][x] == -1 && grid[y][x] != '#' {
                    fire[y][x] = fire[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        let mut seen = vec![vec![false; columns]; rows];
        let mut walk = VecDeque::from([start]);
        while let Some((r, c, time)) = walk.pop_front() {
            if grid[r][c] == 'E' {
                return time;
            }
            for (y, x) in near(r, c, rows, columns) {
                if !seen[y][x] && grid[y][x] != '#' && time + 1 < fire[y][x] {
                    seen[y][x] = true;
                    walk.push_back((y, x, time + 1));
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
