//! verdict: wrong_answer
//! hint: the water can start in thousands of cells, so the queue must have room for them

use std::collections::VecDeque;

impl Solution {
    pub fn minimum_seconds(land: Vec<Vec<String>>) -> i32 {
        let (rows, columns) = (land.len(), land[0].len());
        let mut flood = vec![vec![i32::MAX; columns]; rows];
        let mut queue = VecDeque::new();
        let mut start = (0, 0, 0);
        for r in 0..rows {
            for c in 0..columns {
                if land[r][c] == "*" {
                    flood[r][c] = 0;
                    queue.push_back((r, c));
                } else if land[r][c] == "S" {
                    start = (r, c, 0);
                }
            }
        }
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in near(r, c, rows, columns) {
                if queue.len() < 400
                    && flood[y][x] == i32::MAX
                    && land[y][x] != "X"
                    && land[y][x] != "D"
                {
                    flood[y][x] = flood[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        let mut seen = vec![vec![false; columns]; rows];
        let mut walk = VecDeque::from([start]);
        while let Some((r, c, time)) = walk.pop_front() {
            if land[r][c] == "D" {
                return time;
            }
            for (y, x) in near(r, c, rows, columns) {
                if !seen[y][x] && land[y][x] != "X" && time + 1 < flood[y][x] {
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
