use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

type Grid = Vec<Vec<i32>>;

/// A maze whose walls open late, with a first step that is open.
pub fn shape_late_walls(rng: &mut Rng, size: usize) -> Grid {
    let maze = Maze::random(rng, size.min(100_000), 1000);
    let late = rng.pick(&[size.min(50_000) as i32, 50_000]);
    let mut grid = maze.to_grid(0, late);
    let jitter = rng.pick(&[1, 6, late]);
    grid.iter_mut()
        .flatten()
        .for_each(|opens| *opens += rng.between(0, jitter));
    let (r, c) = rng.pick(&[(0, 1), (1, 0)]);
    (grid[0][0], grid[r][c]) = (0, rng.between(0, 1));
    grid
}

pub fn replay(grid: Grid) -> Replay {
    let (rows, columns) = (grid.len(), grid[0].len());
    let field = Maze::new(rows, columns, |_| true);
    let mut replay = Replay::new(
        "@ you   numbers are opening times   a jump in time is spent stepping back and forth",
    );
    replay.board(&grid, |&opens| (opens, "open"));
    if grid[0][1].min(grid[1][0]) > 1 {
        return replay.finish(-1);
    }
    let opens = |(r, c): Cell| grid[r][c] as usize + (grid[r][c] as usize + r + c) % 2;
    let moves = |cell, time: usize| {
        field
            .around(cell)
            .map(|next| (next, opens(next).max(time + 1)))
            .collect()
    };
    let route = cheapest_route(((0, 0), 0), moves, |cell| cell == (rows - 1, columns - 1));
    replay.walk(route.iter().copied(), "time");
    replay.finish(route[route.len() - 1].1)
}
