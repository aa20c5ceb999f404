use floodmark::setter::Rng;

/// The length and `k` share a large factor, so the elements move in many short cycles.
pub fn shape_short_cycles(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let cycle = rng.between(2, 7);
    let factor = (size.min(100_000) as i32 / cycle).max(1);
    let nums = (0..factor * cycle).collect();
    (nums, factor * rng.between(1, cycle - 1))
}
