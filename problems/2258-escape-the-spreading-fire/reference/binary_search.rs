//! Searches for the longest wait after which a BFS still gets there. O(cells × log cells).

use floodmark::Solver;

pub struct BinarySearch;

const FIRE: i32 = 1;
const WALL: i32 = 2;
const NEVER: i32 = i32::MAX;
const ANY_WAIT: i32 = 1_000_000_000;

impl Solver for BinarySearch {
    type Input = Vec<Vec<i32>>;
    type Output = i32;

    fn solve(grid: Self::Input) -> i32 {
        // A border of wall around one flat array means that no step needs a bounds test.
        let width = grid[0].len() + 2;
        let mut cells = vec![WALL; (grid.len() + 2) * width];
        for (r, row) in grid.iter().enumerate() {
            cells[(r + 1) * width + 1..][..row.len()].copy_from_slice(row);
        }
        let (start, safehouse) = (width + 1, cells.len() - width - 2);
        let fire = steps_from(
            (0..cells.len())
                .filter(|&cell| cells[cell] == FIRE)
                .collect(),
            &cells,
            width,
        );

        let survives = |wait: i32| {
            let mut seen = vec![false; cells.len()];
            let (mut queue, mut head) = (vec![(start, wait)], 0);
            while let Some(&(cell, minute)) = queue.get(head) {
                head += 1;
                for next in [cell - width, cell + width, cell - 1, cell + 1] {
                    if next == safehouse && minute < fire[next] {
                        return true;
                    }
                    if !seen[next] && cells[next] != WALL && minute + 1 < fire[next] {
                        seen[next] = true;
                        queue.push((next, minute + 1));
                    }
                }
            }
            false
        };

        // After as many minutes as there are cells, the fire has gone wherever it can.
        let (mut safe, mut fatal) = (-1, cells.len() as i32);
        if survives(fatal) {
            return ANY_WAIT;
        }
        while fatal - safe > 1 {
            let middle = (safe + fatal) / 2;
            if survives(middle) {
                safe = middle
            } else {
                fatal = middle
            }
        }
        safe
    }
}

/// The steps from the nearest of `sources` to each cell.
fn steps_from(sources: Vec<usize>, cells: &[i32], width: usize) -> Vec<i32> {
    let mut steps = vec![NEVER; cells.len()];
    sources.iter().for_each(|&cell| steps[cell] = 0);
    let (mut queue, mut head) = (sources, 0);
    while let Some(&cell) = queue.get(head) {
        head += 1;
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if steps[next] == NEVER && cells[next] != WALL {
                steps[next] = steps[cell] + 1;
                queue.push(next);
            }
        }
    }
    steps
}
