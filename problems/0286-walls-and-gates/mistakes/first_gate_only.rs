//! verdict: wrong_answer
//! hint: search from every gate

use std::collections::VecDeque;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| rooms[r][c] == 0).take(1).collect();
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in near(r, c, rows, columns) {
                if rooms[y][x] == i32::MAX {
                    rooms[y][x] = rooms[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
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
