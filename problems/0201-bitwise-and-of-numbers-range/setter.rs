use floodmark::setter::Rng;

/// Two ends that share a prefix of any length.
pub fn shape_shared_prefix(rng: &mut Rng, _size: usize) -> (i32, i32) {
    let one = rng.between(0, i32::MAX);
    let other = one ^ (rng.between(0, i32::MAX) >> rng.below(32));
    (one.min(other), one.max(other))
}
