use floodmark::setter::Rng;

/// Ones with a few holes, so that squares are large.
pub fn shape_few_holes(rng: &mut Rng, size: usize) -> Vec<Vec<char>> {
    let side = size.isqrt().clamp(2, 300);
    let mut matrix = vec![vec!['1'; side]; side];
    for _ in 0..rng.pick(&[1, 3, side]) {
        matrix[rng.below(side)][rng.below(side)] = '0';
    }
    matrix
}
