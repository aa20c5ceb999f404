use floodmark::setter::Rng;

type Input = (i32, Vec<i32>, Vec<i32>);

/// Arrival times that differ by about 10^-12, which only exact or 64-bit arithmetic tells apart.
pub fn shape_close_times(rng: &mut Rng, size: usize) -> Input {
    let count = size.clamp(2, 100_000) as i32;
    let (nearest, lead) = (rng.between(800_000, 890_000), rng.pick(&[-1, 1]));
    let distances = nearest..nearest + count;
    (
        1_000_000,
        distances
            .clone()
            .map(|distance| 1_000_000 - distance)
            .collect(),
        distances.map(|distance| distance + lead).collect(),
    )
}
