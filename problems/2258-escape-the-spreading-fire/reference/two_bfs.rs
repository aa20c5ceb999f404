//! Compares the walker's distances with the fire's, at the safehouse and beside it. O(cells).

use floodmark::Solver;

pub struct TwoBfs;

const FIRE: i32 = 1;
const WALL: i32 = 2;
const NEVER: i32 = i32::MAX;
const ANY_WAIT: i32 = 1_000_000_000;

impl Solver for TwoBfs {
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
        let walker = steps_from(vec![start], &cells, width);

        if walker[safehouse] == NEVER || fire[safehouse] < walker[safehouse] {
            return -1;
        }
        if fire[safehouse] == NEVER {
            return ANY_WAIT;
        }
        // Using up the whole lead makes a tie at the safehouse, so the step before it must not be one.
        let lead = fire[safehouse] - walker[safehouse];
        let clear = |cell: usize| walker[cell] != NEVER && walker[cell] + lead < fire[cell];
        if clear(safehouse - 1) || clear(safehouse - width) {
            lead
        } else {
            lead - 1
        }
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
