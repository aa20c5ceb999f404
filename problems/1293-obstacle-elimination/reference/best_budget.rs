//! A BFS that enters a cell again only with more removals left than ever before. O(cells × k) at worst.

use floodmark::Solver;

pub struct BestBudget;

impl Solver for BestBudget {
    type Input = (Vec<Vec<i32>>, i32);
    type Output = i32;

    fn solve((grid, k): Self::Input) -> i32 {
        let columns = grid[0].len();
        let direct = (grid.len() + columns - 2) as i32;
        // A direct route has one cell fewer than that between its ends, so this many removals always clear it.
        if k >= direct - 1 {
            return direct;
        }
        let cells = grid.concat();
        let mut most_left = vec![-1; cells.len()];
        most_left[0] = k;
        let (mut queue, mut head) = (vec![(0, k, 0)], 0);
        while let Some(&(cell, left, steps)) = queue.get(head) {
            head += 1;
            if cell == cells.len() - 1 {
                return steps;
            }
            for next in around(cell, columns, cells.len()) {
                // Starting the table at -1 also keeps out a step that cannot be paid for.
                let left = left - cells[next];
                if left > most_left[next] {
                    most_left[next] = left;
                    queue.push((next, left, steps + 1));
                }
            }
        }
        -1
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
