//! Searches over both positions, with free steps at the front of the queue. O((mn)²).

use std::collections::VecDeque;

impl Solution {
    pub fn min_push_box(grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns, cells) = (grid.len(), grid[0].len(), grid.concat());
        let find = |mark| cells.iter().position(|&cell| cell == mark).unwrap();
        let step = |at: usize, (down, right): (isize, isize)| {
            let (r, c) = (
                (at / columns).checked_add_signed(down)?,
                (at % columns).checked_add_signed(right)?,
            );
            (r < rows && c < columns && grid[r][c] != '#').then(|| r * columns + c)
        };
        let mut done = vec![vec![false; cells.len()]; cells.len()];
        let mut queue = VecDeque::from([(find('S'), find('B'), 0)]);
        while let Some((player, load, pushes)) = queue.pop_front() {
            if cells[load] == 'T' {
                return pushes;
            }
            if std::mem::replace(&mut done[load][player], true) {
                continue;
            }
            for direction in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let Some(next) = step(player, direction) else {
                    continue;
                };
                if next != load {
                    queue.push_front((next, load, pushes));
                } else if let Some(beyond) = step(load, direction) {
                    queue.push_back((next, beyond, pushes + 1));
                }
            }
        }
        -1
    }
}
