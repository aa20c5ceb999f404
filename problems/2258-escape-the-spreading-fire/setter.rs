use floodmark::setter::{Cell, Layout, Maze, Replay, Rng};

type Grid = Vec<Vec<i32>>;

const NEVER: usize = usize::MAX;

fn with_fire(maze: &Maze, fires: impl IntoIterator<Item = Cell>) -> Grid {
    let mut grid = maze.to_grid(0, 2);
    fires.into_iter().for_each(|(r, c)| grid[r][c] = 1);
    let (rows, columns) = maze.shape();
    (grid[0][0], grid[rows - 1][columns - 1]) = (0, 0);
    grid
}

/// A maze in which the start leads to the safehouse, and the steps from the safehouse to each cell.
fn passable(rng: &mut Rng, size: usize) -> (Maze, Vec<Vec<usize>>) {
    loop {
        let mut maze = Maze::random(rng, size, 141);
        let (rows, columns) = maze.shape();
        for cell in [
            (0, 0),
            (rows - 1, columns - 1),
            (rows - 1, columns - 1 - rng.below(2)),
            (rows - 1 - rng.below(2), columns - 1),
        ] {
            maze.set(cell, true);
        }
        let steps = maze.distances(&[(rows - 1, columns - 1)]);
        if steps[0][0] != NEVER {
            return (maze, steps);
        }
    }
}

/// The walker has a lane along two edges. The fire winds through all the rest, and joins it by one door.
pub fn shape_long_fuse(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(4, 141);
    let layout = rng.pick(&[
        Layout::DiagonalFuse,
        Layout::DiagonalFuse,
        Layout::Serpentine,
        Layout::Spiral,
        Layout::Labyrinth,
    ]);
    let fuse = Maze::carve(rng, side - 2, side - 2, layout);
    let mut maze = Maze::new(side, side, |(r, c)| {
        r == 0 || c == side - 1 || (r > 1 && c < side - 2 && fuse.is_open((r - 2, c)))
    });
    maze.set(
        rng.pick(&[(1, 0), (side - 1, side - 2), (1, side - 3)]),
        true,
    );
    with_fire(&maze, [maze.farthest((0, 0))])
}

/// The fire is about as far from the safehouse as the walker is.
pub fn shape_tie(rng: &mut Rng, size: usize) -> Grid {
    let (maze, steps) = passable(rng, size);
    let mut cells = maze.open_cells();
    rng.shuffle(&mut cells);
    let wanted = steps[0][0] + rng.below(5) - 1;
    with_fire(
        &maze,
        cells
            .into_iter()
            .filter(|&cell| cell != (0, 0))
            .min_by_key(|&(r, c)| steps[r][c].abs_diff(wanted)),
    )
}

/// The walker and the fire each have half of the grid, and meet only at the safehouse, by its two doors.
pub fn shape_two_doors(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(3, 141);
    let layout = rng.pick(Layout::ALL);
    let inner = Maze::carve(rng, side, side, layout);
    let flip = rng.chance(50);
    let maze = Maze::new(side, side, |(r, c)| {
        let (r, c) = if flip { (c, r) } else { (r, c) };
        r == 0
            || c == side - 1
            || (r == side - 1 && c + 2 == side)
            || (r > 1 && c + 2 < side && inner.is_open((r, c)))
    });
    let beyond = |&(r, c): &Cell| {
        if flip {
            c > 1 && r + 1 < side
        } else {
            r > 1 && c + 1 < side
        }
    };
    let steps = maze.distances(&[(side - 1, side - 1)]);
    let wanted = if rng.chance(50) {
        NEVER - 1
    } else {
        steps[0][0] + rng.below(4) - 1
    };
    let reached = maze
        .open_cells()
        .into_iter()
        .filter(beyond)
        .filter(|&(r, c)| steps[r][c] != NEVER);
    with_fire(
        &maze,
        reached.min_by_key(|&(r, c)| steps[r][c].abs_diff(wanted)),
    )
}

/// The walker has a lane along two edges. The rest is open ground with one door, and alight from some row down.
pub fn shape_many_fires(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(5, 141);
    let is_field = |(r, c): Cell| r > 1 && c + 2 < side;
    let door = rng.pick(&[(1, 0), (1, 0), (side - 1, side - 2)]);
    let maze = Maze::new(side, side, |cell| {
        cell.0 == 0 || cell.1 == side - 1 || is_field(cell) || cell == door
    });
    let first_row = 2 + rng.below(side / 2);
    with_fire(
        &maze,
        maze.open_cells()
            .into_iter()
            .filter(|&cell| is_field(cell) && cell.0 >= first_row && rng.chance(90)),
    )
}

/// The fire starts behind the walker, on ground with a few walls. Many routes then look equally
/// safe for a while, though only the quickest stays so.
pub fn shape_pursuit(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(4, 140);
    let (rows, columns) = (side + rng.below(2), side + rng.below(2));
    let mut maze = Maze::new(rows, columns, |_| true);
    for _ in 0..=rng.below(side) {
        let (r, c, is_upright) = (rng.below(rows), rng.below(columns), rng.chance(50));
        for step in 0..=rng.below(side) {
            let (r, c) = if is_upright {
                (r + step, c)
            } else {
                (r, c + step)
            };
            maze.set((r.min(rows - 1), c.min(columns - 1)), false);
        }
    }
    let (from_start, from_goal) = (
        maze.distances(&[(0, 0)]),
        maze.distances(&[(rows - 1, columns - 1)]),
    );
    let mut behind = maze.open_cells();
    behind.retain(|&(r, c)| from_start[r][c] != NEVER && from_goal[r][c] > from_goal[0][0]);
    rng.shuffle(&mut behind);
    with_fire(&maze, behind.pop())
}

/// Open ground, where a search that forgets where it has been tries every route, and a safehouse that may be sealed off.
pub fn shape_open_ground(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(3, 60);
    let (mut maze, sealed) = (Maze::new(side, side, |_| true), rng.chance(50));
    maze.around((side - 1, side - 1))
        .for_each(|cell| maze.set(cell, !sealed));
    with_fire(&maze, None)
}

struct Race {
    maze: Maze,
    fire: Vec<Vec<usize>>,
    safehouse: Cell,
}

impl Race {
    fn new(grid: &Grid) -> Self {
        let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != 2);
        let fires: Vec<Cell> = maze
            .open_cells()
            .into_iter()
            .filter(|&(r, c)| grid[r][c] == 1)
            .collect();
        Self {
            fire: maze.distances(&fires),
            maze,
            safehouse: (grid.len() - 1, grid[0].len() - 1),
        }
    }

    /// The steps to each cell, and the route, after a wait.
    fn run(&self, wait: usize) -> (Vec<Vec<usize>>, Vec<Cell>) {
        let steps = self.maze.race(&[(0, 0)], |(r, c), step| {
            wait + step - usize::from((r, c) == self.safehouse) < self.fire[r][c]
        });
        let route = self.maze.route(&steps, self.safehouse);
        (steps, route)
    }
}

/// The length of the walk, where the fire makes it a race.
pub fn measure(grid: Grid) -> Vec<i64> {
    vec![Race::new(&grid).run(0).1.len() as i64]
}

pub fn replay(grid: Grid) -> Replay {
    let race = Race::new(&grid);
    let waits: Vec<usize> = (0..=grid.len() * grid[0].len()).collect();
    let safe = waits.partition_point(|&wait| !race.run(wait).1.is_empty());
    let any_wait = safe == waits.len();
    let ending = if any_wait {
        "   (the fire never reaches your route, so any wait is safe)"
    } else {
        ""
    };
    let mut replay = Replay::new(&format!(
        "@ you   F fire   # wall   H safehouse   o where you have been, or could be{ending}"
    ));
    for (r, row) in race
        .maze
        .to_grid((".", "open"), ("#", "wall"))
        .into_iter()
        .enumerate()
    {
        row.into_iter()
            .enumerate()
            .for_each(|(c, (text, role))| replay.draw((r, c), text, role));
    }
    replay.draw(race.safehouse, "H", "goal");
    replay.draw((0, 0), "@", "walker");
    let wait = if any_wait { 0 } else { safe.saturating_sub(1) };
    let (mut minutes, route) = race.run(wait);
    minutes
        .iter_mut()
        .flatten()
        .for_each(|minute| *minute = minute.saturating_add(wait));
    replay.chase(&race.fire, &minutes, &route, ("F", "fire"), "minute");
    replay.finish(if any_wait {
        1_000_000_000
    } else {
        safe as i64 - 1
    })
}
