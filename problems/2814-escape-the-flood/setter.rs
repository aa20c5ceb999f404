use floodmark::setter::{Cell, Layout, Maze, Replay, Rng};

type Grid = Vec<Vec<String>>;

fn paint(maze: &Maze, marks: &[(Cell, char)]) -> Grid {
    let mut grid: Grid = maze.to_grid('.'.into(), 'X'.into());
    marks
        .iter()
        .for_each(|&((r, c), mark)| grid[r][c] = mark.into());
    grid
}

/// The walker and the water are the same distance from the goal, or nearly.
pub fn shape_tie(rng: &mut Rng, size: usize) -> Grid {
    loop {
        let maze = Maze::random(rng, size, 100);
        let (cells, lead) = (maze.open_cells(), rng.below(3));
        let Some(&somewhere) = cells.get(rng.below(cells.len())) else {
            continue;
        };
        let goal = if rng.chance(60) {
            maze.farthest(somewhere)
        } else {
            somewhere
        };
        if let Some((near, far)) = maze.rivals(rng, goal, lead) {
            let (walker, source) = if rng.chance(70) {
                (near, far)
            } else {
                (far, near)
            };
            return paint(&maze, &[(goal, 'D'), (walker, 'S'), (source, '*')]);
        }
    }
}

/// As in a tie, but the water also starts in many cells that are too far off to matter.
pub fn shape_many_sources(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = shape_tie(rng, size);
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != "X");
    let find = |mark| {
        maze.open_cells()
            .into_iter()
            .find(|&(r, c)| grid[r][c] == mark)
            .unwrap_or_default()
    };
    let (steps, (y, x)) = (maze.distances(&[find("D")]), find("S"));
    for (r, c) in maze
        .open_cells()
        .into_iter()
        .filter(|&(r, c)| steps[r][c] > steps[y][x] + 2 && rng.chance(60))
    {
        grid[r][c] = '*'.into();
    }
    grid
}

/// They come from the two ends of one long corridor, and the goal is in or beside its middle.
pub fn shape_head_on(rng: &mut Rng, size: usize) -> Grid {
    loop {
        let maze = Maze::random(rng, size.max(9), 100);
        let Some(&somewhere) = maze.open_cells().first() else {
            continue;
        };
        let end = maze.farthest(somewhere);
        let corridor = maze.route(&maze.distances(&[end]), maze.farthest(end));
        if corridor.len() >= 5 {
            let middle = corridor[corridor.len() / 2 + 1 - rng.below(3)];
            let goal = maze
                .around(middle)
                .find(|&cell| !maze.is_open(cell) && rng.chance(80))
                .unwrap_or(middle);
            return paint(
                &maze,
                &[
                    (goal, 'D'),
                    (corridor[0], 'S'),
                    (corridor[corridor.len() - 1], '*'),
                ],
            );
        }
    }
}

/// The longest walk that the grid has room for, with nothing in pursuit.
pub fn shape_long_walk(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(4, 100);
    let layout = rng.pick(&[Layout::DiagonalFuse, Layout::Serpentine]);
    let maze = Maze::carve(rng, side, side, layout);
    let start = maze.farthest(rng.pick(&maze.open_cells()));
    paint(&maze, &[(start, 'S'), (maze.farthest(start), 'D')])
}

/// Open ground, where a search that forgets where it has been tries every route, and a goal that may be sealed off.
pub fn shape_open_ground(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(3, 60);
    let (mut maze, goal) = (Maze::new(side, side, |_| true), (side - 1, side - 1));
    let sealed = rng.chance(50);
    maze.around(goal).for_each(|cell| maze.set(cell, !sealed));
    paint(&maze, &[((0, 0), 'S'), (goal, 'D')])
}

/// When the water gets to each cell, when the walker can, and his route.
fn race(land: &Grid) -> (Vec<Vec<usize>>, Vec<Vec<usize>>, Vec<Cell>) {
    let maze = Maze::new(land.len(), land[0].len(), |(r, c)| land[r][c] != "X");
    let all = |mark| {
        maze.open_cells()
            .into_iter()
            .filter(|&(r, c)| land[r][c] == mark)
            .collect::<Vec<_>>()
    };
    let goal = all("D")[0];
    let hazard = maze.race(&all("*"), |cell, _| cell != goal);
    let walker = maze.race(&all("S"), |(r, c), tick| tick < hazard[r][c]);
    let route = maze.route(&walker, goal);
    (hazard, walker, route)
}

/// The latest time at which the water cuts a route off, and the latest at which it reaches a route that succeeds.
pub fn measure(land: Grid) -> Vec<i64> {
    let (hazard, walker, route) = race(&land);
    let finite = |tick: usize| if tick == usize::MAX { 0 } else { tick as i64 };
    let reached = hazard
        .concat()
        .into_iter()
        .zip(walker.concat())
        .filter(|&(_, walker)| walker != usize::MAX);
    let lost_at = reached
        .map(|(hazard, walker)| finite(hazard).min(walker as i64))
        .max()
        .filter(|_| route.is_empty());
    vec![
        lost_at.unwrap_or(0),
        route
            .iter()
            .map(|&(r, c)| finite(hazard[r][c]))
            .max()
            .unwrap_or(0),
    ]
}

pub fn replay(land: Grid) -> Replay {
    let mut replay = Replay::new(
        "@ you   * water   X stone   D destination   o where you have been, or could be",
    );
    for (r, row) in land.iter().enumerate() {
        for (c, cell) in row.iter().enumerate() {
            match cell.as_str() {
                "X" => replay.draw((r, c), cell, "wall"),
                "D" => replay.draw((r, c), cell, "goal"),
                "S" => replay.draw((r, c), "@", "walker"),
                _ => replay.draw((r, c), ".", "open"),
            }
        }
    }
    let (hazard, walker, route) = race(&land);
    replay.chase(&hazard, &walker, &route, ("*", "water"), "second");
    replay.finish(route.len() as i64 - 1)
}
