use floodmark::setter::{Cell, Maze, Replay, Rng};

/// The slowest crate that a long annealing search found: 63 minutes.
const SLOWEST: [&str; 10] = [
    "1110111110",
    "1011100011",
    "1100011101",
    "0110110101",
    "1011101101",
    "1101011011",
    "0110110010",
    "2011100011",
    "1000011101",
    "1111110111",
];

/// The slowest crate, or a corner of it.
pub fn shape_winding_row(_rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().clamp(1, 10);
    SLOWEST[..side]
        .iter()
        .map(|row| {
            row.bytes()
                .take(side)
                .map(|digit| i32::from(digit - b'0'))
                .collect()
        })
        .collect()
}

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let mut replay = Replay::new("o fresh   x rotten   . empty");
    for (r, row) in grid.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            replay.draw(
                (r, c),
                if cell == 0 { "." } else { "o" },
                if cell == 0 { "open" } else { "good" },
            );
        }
    }
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != 0);
    let oranges = maze.open_cells();
    let rotten: Vec<Cell> = oranges
        .iter()
        .copied()
        .filter(|&(r, c)| grid[r][c] == 2)
        .collect();
    let rots_at = maze.distances(&rotten);
    let last = oranges
        .iter()
        .map(|&(r, c)| rots_at[r][c])
        .filter(|&minute| minute != usize::MAX)
        .max()
        .unwrap_or(0);
    let mut fresh = oranges.len();
    for minute in 0..=last {
        for &cell in oranges.iter().filter(|&&(r, c)| rots_at[r][c] == minute) {
            replay.draw(cell, "x", "bad");
            fresh -= 1;
        }
        let ending = if minute == last && fresh > 0 {
            ", which the rot never reaches"
        } else {
            ""
        };
        replay.frame(format!("minute {minute}: {fresh} fresh{ending}"));
    }
    replay.finish(if fresh == 0 { last as i64 } else { -1 })
}
