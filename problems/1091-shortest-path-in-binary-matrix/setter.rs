use floodmark::setter::{Layout, Maze, Rng};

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
