use floodmark::setter::Rng;

/// A slope, which has very many paths, or a snake, which has one through every cell.
pub fn shape_slope_or_snake(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let side = size.isqrt().clamp(2, 200) as i32;
    let snake = rng.chance(50);
    let height = |r: i32, c: i32| match (snake, r % 2) {
        (false, _) => r + c,
        (true, 0) => r * side + c,
        (true, _) => r * side + side - 1 - c,
    };
    let mut matrix: Vec<Vec<i32>> = (0..side)
        .map(|r| (0..side).map(|c| height(r, c)).collect())
        .collect();
    if rng.chance(50) {
        matrix.reverse();
    }
    matrix
}
