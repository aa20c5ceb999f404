use floodmark::setter::{Maze, Rng};

/// One island, on which a recursive fill goes as deep as there are cells.
pub fn shape_all_land(_rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(1, 300);
    vec![vec!['1'; side]; side]
}

/// As many islands as there can be.
pub fn shape_checkerboard(_rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(1, 300);
    Maze::new(side, side, |(r, c)| (r + c) % 2 == 0).to_grid('1', '0')
}
