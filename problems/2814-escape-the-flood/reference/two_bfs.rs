//! One BFS finds when each cell floods; a second walks ahead of the water.
//! O(cells) time and space.

use floodmark::Solver;

pub struct TwoBfs;

const NEVER: i32 = i32::MAX;

impl Solver for TwoBfs {
    type Input = Vec<Vec<String>>;
    type Output = i32;

    fn solve(land: Self::Input) -> i32 {
        // A border of stone around one flat array means that no step needs a bounds test.
        let width = land[0].len() + 2;
        let mut cells = vec![b'X'; (land.len() + 2) * width];
        for (r, row) in land.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                cells[(r + 1) * width + c + 1] = cell.as_bytes()[0];
            }
        }
        let around = |cell: usize| [cell - width, cell + width, cell - 1, cell + 1];

        // All the water starts in the queue together, so each cell gets the time of the nearest.
        let mut floods_at = vec![NEVER; cells.len()];
        let mut queue: Vec<usize> = (0..cells.len())
            .filter(|&cell| cells[cell] == b'*')
            .collect();
        queue.iter().for_each(|&cell| floods_at[cell] = 0);
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            for next in around(cell) {
                if floods_at[next] == NEVER && cells[next] != b'X' && cells[next] != b'D' {
                    floods_at[next] = floods_at[cell] + 1;
                    queue.push(next);
                }
            }
        }

        // Arriving earlier is never worse, so each cell is entered once, and then closed.
        let start = cells.iter().position(|&cell| cell == b'S').unwrap();
        let mut queue = vec![(start, 0)];
        let mut head = 0;
        while let Some(&(cell, time)) = queue.get(head) {
            head += 1;
            for next in around(cell) {
                if cells[next] == b'X' || time + 1 >= floods_at[next] {
                    continue;
                }
                if cells[next] == b'D' {
                    return time + 1;
                }
                cells[next] = b'X';
                queue.push((next, time + 1));
            }
        }
        -1
    }
}
