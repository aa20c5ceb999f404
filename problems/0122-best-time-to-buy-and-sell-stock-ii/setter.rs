use floodmark::setter::Rng;

/// The lowest price and the highest in turn, which gives the largest profit there can be.
pub fn shape_widest_swings(_: &mut Rng, size: usize) -> Vec<i32> {
    let days = size.clamp(1, 30_000);
    [0, 10_000].into_iter().cycle().take(days).collect()
}
