use floodmark::setter::Rng;

/// The tallest walls at both ends, and a low floor: nearly the most water there can be.
pub fn shape_basin(rng: &mut Rng, size: usize) -> Vec<i32> {
    let floor = (2..size.min(20_000)).map(|_| rng.between(0, 2));
    [100_000]
        .into_iter()
        .chain(floor)
        .chain([100_000])
        .collect()
}
