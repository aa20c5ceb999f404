//! One BFS finds when each cell catches fire; a second walks Dave ahead of it.
//! O(cells) time and space.

use floodmark::Solver;

pub struct TwoBfs;

const NEVER: i32 = i32::MAX;

impl Solver for TwoBfs {
    type Input = Vec<Vec<char>>;
    type Output = i32;

    fn solve(grid: Self::Input) -> i32 {
        // A border of wall around one flat array means that no step needs a bounds test.
        let width = grid[0].len() + 2;
        let mut cells = vec![b'#'; (grid.len() + 2) * width];
        for (r, row) in grid.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                cells[(r + 1) * width + c + 1] = *cell as u8;
            }
        }
        let around = |cell: usize| [cell - width, cell + width, cell - 1, cell + 1];

        // All the fire starts in the queue together, so each cell gets the time of the nearest.
        let mut burns_at = vec![NEVER; cells.len()];
        let mut queue: Vec<usize> = (0..cells.len())
            .filter(|&cell| cells[cell] == b'F')
            .collect();
        queue.iter().for_each(|&cell| burns_at[cell] = 0);
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            for next in around(cell) {
                if burns_at[next] == NEVER && cells[next] != b'#' {
                    burns_at[next] = burns_at[cell] + 1;
                    queue.push(next);
                }
            }
        }

        // Arriving earlier is never worse, so each cell is entered once, and then closed.
        let start = cells.iter().position(|&cell| cell == b'D').unwrap();
        let mut queue = vec![(start, 0)];
        let mut head = 0;
        while let Some(&(cell, time)) = queue.get(head) {
            head += 1;
            for next in around(cell) {
                if cells[next] == b'#' || time + 1 >= burns_at[next] {
                    continue;
                }
                if cells[next] == b'E' {
                    return time + 1;
                }
                cells[next] = b'#';
                queue.push((next, time + 1));
            }
        }
        -1
    }
}
