//! Plays the flood second by second, following every place where the walker could be.
//! Each tick scans the whole grid, and there can be nearly as many ticks as cells: O(cells²).

use floodmark::Solver;

pub struct Simulation;

impl Solver for Simulation {
    type Input = Vec<Vec<String>>;
    type Output = i32;

    fn solve(land: Self::Input) -> i32 {
        let width = land[0].len() + 2;
        let mut cells = vec![b'X'; (land.len() + 2) * width];
        for (r, row) in land.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                cells[(r + 1) * width + c + 1] = cell.as_bytes()[0];
            }
        }
        let touches = |set: &[bool], cell: usize| {
            set[cell - width] | set[cell + width] | set[cell - 1] | set[cell + 1]
        };
        let goal = cells.iter().position(|&cell| cell == b'D').unwrap();
        let mut wet: Vec<bool> = cells.iter().map(|&cell| cell == b'*').collect();
        // Every cell where the walker could be standing now.
        let mut possible: Vec<bool> = cells.iter().map(|&cell| cell == b'S').collect();

        for tick in 1.. {
            let (was_wet, was_possible) = (wet.clone(), possible.clone());
            for cell in (0..cells.len()).filter(|&cell| cells[cell] != b'X') {
                wet[cell] |= cell != goal && touches(&was_wet, cell);
                possible[cell] = !wet[cell] && (was_possible[cell] || touches(&was_possible, cell));
            }
            if possible[goal] {
                return tick;
            }
            if possible == was_possible {
                break;
            }
        }
        -1
    }
}
