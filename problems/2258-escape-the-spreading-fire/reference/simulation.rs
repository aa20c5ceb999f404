//! Tries each wait in turn, and plays it out minute by minute. Up to O(cells³).

use floodmark::Solver;

pub struct Simulation;

const FIRE: i32 = 1;
const WALL: i32 = 2;
const ANY_WAIT: i32 = 1_000_000_000;

impl Solver for Simulation {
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
        let spread = |set: &[bool]| -> Vec<bool> {
            let touches = |cell: usize| {
                set[cell] | set[cell - width] | set[cell + width] | set[cell - 1] | set[cell + 1]
            };
            (0..cells.len())
                .map(|cell| cells[cell] != WALL && touches(cell))
                .collect()
        };

        // Leaves now, with the fire as it is, and follows every place where the walker could be.
        let escapes = |mut fire: Vec<bool>| {
            let mut possible: Vec<bool> = (0..cells.len())
                .map(|cell| cell == start && !fire[cell])
                .collect();
            loop {
                let stepped = spread(&possible);
                if stepped[safehouse] && !fire[safehouse] {
                    return true;
                }
                fire = spread(&fire);
                let alive: Vec<bool> = stepped
                    .iter()
                    .zip(&fire)
                    .map(|(&there, &burning)| there && !burning)
                    .collect();
                if alive == possible {
                    return false;
                }
                possible = alive;
            }
        };

        let mut fire: Vec<bool> = cells.iter().map(|&cell| cell == FIRE).collect();
        let mut wait = 0;
        while escapes(fire.clone()) {
            let later = spread(&fire);
            if later == fire {
                return ANY_WAIT;
            }
            (fire, wait) = (later, wait + 1);
        }
        wait - 1
    }
}
