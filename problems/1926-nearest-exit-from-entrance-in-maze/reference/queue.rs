//! Searches breadth first, walling up each cell as it is queued. O(mn).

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
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, columns) = (maze.len(), maze[0].len());
        let (r, c) = (entrance[0] as usize, entrance[1] as usize);
        maze[r][c] = '+';
        let mut queue = VecDeque::from([(r, c, 0)]);
        while let Some((r, c, steps)) = queue.pop_front() {
            for (y, x) in sides(r, c, rows, columns) {
                if maze[y][x] == '+' {
                    continue;
                }
                if y == 0 || x == 0 || y == rows - 1 || x == columns - 1 {
                    return steps + 1;
                }
                maze[y][x] = '+';
                queue.push_back((y, x, steps + 1));
            }
        }
        -1
    }
}
