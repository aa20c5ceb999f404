use floodmark::setter::Rng;

/// A symmetric grid of look-alike numbers, with a few cells changed and perhaps two rows swapped.
pub fn shape_nearly_symmetric(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let n = size.isqrt().clamp(2, 200);
    let values = rng.pick(&[[1, 11], [1, 257], [34_464, 100_000]]);
    let drawn: Vec<i32> = (0..n * n).map(|_| rng.pick(&values)).collect();
    let mut grid: Vec<Vec<i32>> = (0..n)
        .map(|r| (0..n).map(|c| drawn[r.min(c) * n + r.max(c)]).collect())
        .collect();
    for _ in 0..rng.below(4) {
        grid[rng.below(n)][rng.below(n)] = rng.pick(&values);
    }
    if rng.chance(30) {
        grid.swap(0, rng.below(n));
    }
    grid
}
