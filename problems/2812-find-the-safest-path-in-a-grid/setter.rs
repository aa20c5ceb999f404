use floodmark::setter::{Cell, Maze, Replay, Rng, cheapest_route};

type Grid = Vec<Vec<i32>>;

/// A few thieves in open country.
pub fn shape_few_thieves(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(1, 400);
    let mut grid = vec![vec![0; n]; n];
    for _ in 0..rng.pick(&[1, 2, 3, n]) {
        grid[rng.below(n)][rng.below(n)] = 1;
    }
    grid
}

/// Lines of thieves, with wide lanes winding between them.
pub fn shape_lanes(rng: &mut Rng, size: usize) -> Grid {
    let n = size.isqrt().clamp(5, 400);
    let (lane, upright) = (1 + rng.below(n / 5), rng.chance(50));
    Maze::new(n, n, |(r, c)| {
        let (across, along) = if upright { (c, r) } else { (r, c) };
        let in_gap = if across / (lane + 1) % 2 == 0 {
            along >= n - lane
        } else {
            along < lane
        };
        across % (lane + 1) == lane && across + lane < n && !in_gap
    })
    .to_grid(1, 0)
}

pub fn replay(grid: Grid) -> Replay {
    let n = grid.len();
    let field = Maze::new(n, n, |_| true);
    let clearance = field.distances(&Maze::new(n, n, |(r, c)| grid[r][c] == 1).open_cells());
    let danger = |(r, c): Cell| 2 * n - clearance[r][c];
    let moves = |cell, worst: usize| {
        field
            .around(cell)
            .map(|next| (next, worst.max(danger(next))))
            .collect()
    };
    let route = cheapest_route(((0, 0), danger((0, 0))), moves, |cell| {
        cell == (n - 1, n - 1)
    });
    let mut replay = Replay::new("T thief   @ you   numbers are steps to the nearest thief");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("T", "bad")
        } else {
            (".", "open")
        }
    });
    replay.spread(&clearance, usize::MAX, "open");
    replay.walk(
        route.iter().map(|&(cell, worst)| (cell, 2 * n - worst)),
        "safety",
    );
    replay.finish(2 * n - route[route.len() - 1].1)
}
