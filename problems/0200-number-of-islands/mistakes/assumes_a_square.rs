//! verdict: wrong_answer
//! hint: the numbers of rows and columns can differ

use std::collections::VecDeque;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns, mut islands) = (grid.len(), grid[0].len(), 0);
        for (r, c) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            if grid[r][c] != '1' {
                continue;
            }
            islands += 1;
            let mut queue = VecDeque::from([(r, c)]);
            grid[r][c] = '0';
            while let Some((r, c)) = queue.pop_front() {
                for (y, x) in near(r, c, rows, columns.min(rows)) {
                    if grid[y][x] == '1' {
                        grid[y][x] = '0';
                        queue.push_back((y, x));
                    }
                }
            }
        }
        islands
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
