use floodmark::setter::{Cell, Maze, Replay, Rng};

type Grid = Vec<Vec<i32>>;

fn islands(grid: &Grid) -> Vec<Vec<Cell>> {
    Maze::new(grid.len(), grid.len(), |(r, c)| grid[r][c] == 1).regions()
}

pub fn validate(grid: Grid) -> Result<(), String> {
    match islands(&grid).len() {
        2 => Ok(()),
        count => Err(format!("there are {count} islands, not two")),
    }
}

/// Sinks all but the first island and the last.
pub fn repair(mut grid: Grid) -> Grid {
    for &(r, c) in islands(&grid).iter().skip(1).rev().skip(1).flatten() {
        grid[r][c] = 0;
    }
    grid
}

/// Two random walks, or two specks in opposite corners.
pub fn shape_two_walks(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(2, 100);
    let mut maze = Maze::new(n, n, |_| false);
    let anywhere = [(rng.below(n), rng.below(n)), (rng.below(n), rng.below(n))];
    for mut cell in rng.pick(&[anywhere, [(0, 0), (n - 1, n - 1)], [(0, n - 1), (n - 1, 0)]]) {
        for _ in 0..rng.pick(&[1, n, n * n / 4]) {
            maze.set(cell, true);
            cell = rng.pick(&maze.around(cell).collect::<Vec<_>>());
        }
    }
    maze.to_grid(1, 0)
}

/// One island inside the other, across a moat.
pub fn shape_moat(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(5, 100);
    let outer = 1 + rng.below((n - 3) / 2);
    let inner = outer + 1 + rng.below((n - 1) / 2 - outer);
    Maze::new(n, n, |(r, c)| {
        !(outer..inner).contains(&r.min(c).min(n - 1 - r.max(c)))
    })
    .to_grid(1, 0)
}

/// A thick island along two sides, and a speck in its bay that is nearest to its far end.
pub fn shape_bay(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(7, 100);
    let thickness = n / 4 - rng.below(n / 12 + 1);
    let speck = (n - thickness - 2 - rng.below(n / 2 + 1), n - 1);
    let is_turned = rng.chance(50);
    Maze::new(n, n, |(r, c)| {
        let (r, c) = if is_turned { (c, r) } else { (r, c) };
        c < thickness || r >= n - thickness || (r, c) == speck
    })
    .to_grid(1, 0)
}

pub fn replay(grid: Grid) -> Replay {
    let (islands, sea) = (islands(&grid), Maze::new(grid.len(), grid.len(), |_| true));
    let steps = sea.distances(&islands[0]);
    let landing = islands[1].iter().min_by_key(|&&(r, c)| steps[r][c]);
    let route = sea.route(&steps, *landing.expect("an island has land"));
    let bridge = &route[1..route.len() - 1];
    let mut replay = Replay::new("# land   = the bridge   numbers are steps from the first island");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "goal")
        } else {
            (".", "open")
        }
    });
    replay.region(&islands[0], "#", "good", "the first island");
    replay.spread(&steps, bridge.len(), "water");
    replay.region(bridge, "=", "walker", "the bridge");
    replay.finish(bridge.len())
}
