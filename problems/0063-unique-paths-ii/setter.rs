use floodmark::setter::{Maze, Rng};

/// A band of empty cells along the diagonal, which keeps the count within bounds on a large grid.
pub fn shape_band(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().clamp(2, 100);
    let wide_rows = rng.below(32);
    Maze::new(side, side, |(r, c)| {
        c == r || c == r + 1 || (r == c + 1 && r <= wide_rows)
    })
    .to_grid(0, 1)
}
