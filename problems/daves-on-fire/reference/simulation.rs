//! Plays the fire minute by minute, following every place where Dave could be.
//! Each tick scans the whole grid, and there can be nearly as many ticks as cells: O(cells²).

use floodmark::Solver;

pub struct Simulation;

impl Solver for Simulation {
    type Input = Vec<Vec<char>>;
    type Output = i32;

    fn solve(grid: Self::Input) -> i32 {
        let width = grid[0].len() + 2;
        let mut cells = vec![b'#'; (grid.len() + 2) * width];
        for (r, row) in grid.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                cells[(r + 1) * width + c + 1] = *cell as u8;
            }
        }
        let touches = |set: &[bool], cell: usize| {
            set[cell - width] | set[cell + width] | set[cell - 1] | set[cell + 1]
        };
        let goal = cells.iter().position(|&cell| cell == b'E').unwrap();
        let mut burning: Vec<bool> = cells.iter().map(|&cell| cell == b'F').collect();
        // Every cell where the walker could be standing now.
        let mut possible: Vec<bool> = cells.iter().map(|&cell| cell == b'D').collect();

        for tick in 1.. {
            let (was_burning, was_possible) = (burning.clone(), possible.clone());
            for cell in (0..cells.len()).filter(|&cell| cells[cell] != b'#') {
                burning[cell] |= touches(&was_burning, cell);
                possible[cell] =
                    !burning[cell] && (was_possible[cell] || touches(&was_possible, cell));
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
