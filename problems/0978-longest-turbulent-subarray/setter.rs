use floodmark::setter::Rng;

pub fn shape_zigzag(rng: &mut Rng, size: usize) -> Vec<i32> {
    let high = |at: usize| 500_000_000 * (at % 2) as i32;
    (0..size.clamp(1, 40_000))
        .map(|at| high(at) + rng.between(0, 499_999_999))
        .collect()
}
