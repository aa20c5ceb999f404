use floodmark::setter::Rng;

/// One value nearly everywhere, and then a few others that must be walked over.
pub fn shape_one_crowd(rng: &mut Rng, size: usize) -> Vec<i32> {
    let (length, period) = (size.clamp(5, 50_000), rng.between(1, 2));
    (0..length as i32 - 3)
        .map(|at| at % period)
        .chain([7, 8, 9])
        .collect()
}

/// About two copies of each value, so that the best route is long and goes both ways.
pub fn shape_pairs(rng: &mut Rng, size: usize) -> Vec<i32> {
    let length = size.clamp(2, 50_000) as i32;
    let values = length * rng.pick(&[1, 2, 8]) / 2;
    (0..length).map(|_| rng.between(1, values)).collect()
}
