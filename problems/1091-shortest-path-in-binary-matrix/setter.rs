use floodmark::setter::{Cell, Layout, Maze, Replay, Rng, cheapest_route};

/// A maze whose two corners are clear, so that there is usually a path.
pub fn shape_open_corners(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let (side, layout) = (size.isqrt().clamp(1, 100), rng.pick(Layout::ALL));
    let mut grid = Maze::carve(rng, side, side, layout).to_grid(0, 1);
    (grid[0][0], grid[side - 1][side - 1]) = (0, 0);
    grid
}

/// Open ground, where a search that forgets where it has been tries every route.
pub fn shape_open_ground(_rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().clamp(1, 100);
    vec![vec![0; side]; side]
}

pub fn replay(grid: Vec<Vec<i32>>) -> Replay {
    let n = grid.len();
    let near = |at: usize| at.saturating_sub(1)..n.min(at + 2);
    let moves = |(r, c): Cell, cells| {
        let around = near(r).flat_map(|y| near(c).map(move |x| (y, x)));
        around
            .filter(|&(y, x)| grid[r][c] == 0 && grid[y][x] == 0)
            .map(|next| (next, cells + 1))
            .collect()
    };
    let route = cheapest_route(((0, 0), 1), moves, |(r, c)| {
        r.min(c) == n - 1 && grid[r][c] == 0
    });
    let mut replay = Replay::new("@ you   # blocked");
    replay.board(&grid, |&cell| {
        if cell == 1 {
            ("#", "wall")
        } else {
            (".", "open")
        }
    });
    replay.walk(route.iter().copied(), "cell");
    replay.finish(route.last().map_or(-1, |&(_, cells)| cells as i32))
}
