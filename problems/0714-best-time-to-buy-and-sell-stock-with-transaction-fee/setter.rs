use floodmark::setter::Rng;

/// The lowest price and the highest in turn, which gives the largest profit there can be.
pub fn shape_widest_swings(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let prices = [1, 49_999].into_iter().cycle().take(size.clamp(1, 50_000));
    (prices.collect(), rng.between(0, 9))
}
