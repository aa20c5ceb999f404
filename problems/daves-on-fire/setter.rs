use floodmark::setter::{Cell, Layout, Maze, Replay, Rng};

type Grid = Vec<Vec<char>>;

fn paint(maze: &Maze, marks: &[(Cell, char)]) -> Grid {
    let mut grid: Grid = maze.to_grid('.'.into(), '#'.into());
    marks
        .iter()
        .for_each(|&((r, c), mark)| grid[r][c] = mark.into());
    grid
}

/// The walker and the fire are the same distance from the goal, or nearly.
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
            return paint(&maze, &[(goal, 'E'), (walker, 'D'), (source, 'F')]);
        }
    }
}

/// As in a tie, but the fire also starts in many cells that are too far off to matter.
pub fn shape_many_sources(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = shape_tie(rng, size);
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != '#');
    let find = |mark| {
        maze.open_cells()
            .into_iter()
            .find(|&(r, c)| grid[r][c] == mark)
            .unwrap_or_default()
    };
    let (steps, (y, x)) = (maze.distances(&[find('E')]), find('D'));
    for (r, c) in maze
        .open_cells()
        .into_iter()
        .filter(|&(r, c)| steps[r][c] > steps[y][x] + 2 && rng.chance(60))
    {
        grid[r][c] = 'F'.into();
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
                    (goal, 'E'),
                    (corridor[0], 'D'),
                    (corridor[corridor.len() - 1], 'F'),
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
    paint(&maze, &[(start, 'D'), (maze.farthest(start), 'E')])
}

/// Open ground, where a search that forgets where it has been tries every route, and a goal that may be sealed off.
pub fn shape_open_ground(rng: &mut Rng, size: usize) -> Grid {
    let side = size.isqrt().clamp(3, 60);
    let (mut maze, goal) = (Maze::new(side, side, |_| true), (side - 1, side - 1));
    let sealed = rng.chance(50);
    maze.around(goal).for_each(|cell| maze.set(cell, !sealed));
    paint(&maze, &[((0, 0), 'D'), (goal, 'E')])
}

/// When the fire gets to each cell, when the walker can, and his route.
fn race(grid: &Grid) -> (Vec<Vec<usize>>, Vec<Vec<usize>>, Vec<Cell>) {
    let maze = Maze::new(grid.len(), grid[0].len(), |(r, c)| grid[r][c] != '#');
    let all = |mark| {
        maze.open_cells()
            .into_iter()
            .filter(|&(r, c)| grid[r][c] == mark)
            .collect::<Vec<_>>()
    };
    let goal = all('E')[0];
    let hazard = maze.distances(&all('F'));
    let walker = maze.race(&all('D'), |(r, c), tick| tick < hazard[r][c]);
    let route = maze.route(&walker, goal);
    (hazard, walker, route)
}

/// The latest time at which the fire cuts a route off, and the latest at which it reaches a route that succeeds.
pub fn measure(grid: Grid) -> Vec<i64> {
    let (hazard, walker, route) = race(&grid);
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

pub fn replay(grid: Grid) -> Replay {
    let mut replay =
        Replay::new("@ Dave   F fire   # wall   E exit   o where he has been, or could be");
    for (r, row) in grid.iter().enumerate() {
        for (c, cell) in row.iter().enumerate() {
            match cell {
                '#' => replay.draw((r, c), cell, "wall"),
                'E' => replay.draw((r, c), cell, "goal"),
                'D' => replay.draw((r, c), "@", "walker"),
                _ => replay.draw((r, c), ".", "open"),
            }
        }
    }
    let (hazard, walker, route) = race(&grid);
    replay.chase(&hazard, &walker, &route, ("F", "fire"), "minute");
    replay.finish(route.len() as i64 - 1)
}
