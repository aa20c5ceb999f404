//! A BFS from every rotten orange at once; each layer is a minute. O(cells).

use floodmark::Solver;

pub struct MultiSourceBfs;

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

impl Solver for MultiSourceBfs {
    type Input = Vec<Vec<i32>>;
    type Output = i32;

    fn solve(grid: Self::Input) -> i32 {
        let columns = grid[0].len();
        let mut cells = grid.concat();
        let mut fresh = cells.iter().filter(|&&cell| cell == FRESH).count();
        // The queue is never popped: `layer` is the part of it that rotted in the last minute.
        let mut queue = Vec::with_capacity(cells.len());
        queue.extend((0..cells.len()).filter(|&cell| cells[cell] == ROTTEN));
        let (mut layer, mut minutes) = (0..queue.len(), 0);

        while fresh > 0 && !layer.is_empty() {
            for position in layer.clone() {
                for next in around(queue[position], columns, cells.len()) {
                    if cells[next] == FRESH {
                        cells[next] = ROTTEN;
                        fresh -= 1;
                        queue.push(next);
                    }
                }
            }
            (layer, minutes) = (layer.end..queue.len(), minutes + 1);
        }
        if fresh == 0 { minutes } else { -1 }
    }
}

/// The side neighbours of a cell, in a grid that is stored row after row.
fn around(cell: usize, columns: usize, cells: usize) -> impl Iterator<Item = usize> {
    let column = cell % columns;
    let up = cell.checked_sub(columns);
    let down = Some(cell + columns).filter(|&below| below < cells);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < columns).then_some(cell + 1);
    [up, down, left, right].into_iter().flatten()
}
