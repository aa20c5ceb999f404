use floodmark::setter::{Maze, Replay, Rng};

/// An ocean with a few specks of land.
pub fn shape_specks(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let n = size.isqrt().clamp(1, 100);
    let mut grid = vec![vec![0; n]; n];
    for _ in 0..rng.pick(&[1, 1, 2, 5]) {
        let (r, c) = (rng.below(n), rng.below(n));
        grid[rng.pick(&[0, r, n - 1])][rng.pick(&[0, c, n - 1])] = 1;
    }
    grid
}

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let n = grid.len();
    let land = Maze::new(n, n, |(r, c)| grid[r][c] == 1).open_cells();
    let mut replay = Replay::new("# land   numbers are steps to the nearest land");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "good")
        } else {
            (".", "open")
        }
    });
    let furthest = replay.spread(
        &Maze::new(n, n, |_| true).distances(&land),
        usize::MAX,
        "water",
    );
    replay.finish(if furthest == 0 { -1 } else { furthest as i32 })
}
