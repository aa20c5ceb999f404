use floodmark::setter::Rng;

/// The only odd numbers are the pair, and they come last, after many that are too small.
pub fn shape_late_pair(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let mut numbers: Vec<i32> = (2..size.clamp(2, 30_000))
        .map(|_| 2 * rng.between(-500, 200))
        .collect();
    numbers.sort_unstable();
    let last = rng.pick(&[401, 599]);
    numbers.extend([401, last]);
    (numbers, 401 + last)
}
