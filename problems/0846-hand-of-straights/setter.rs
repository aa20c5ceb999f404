use floodmark::setter::Rng;

/// Overlapping runs, sometimes with one card changed.
pub fn shape_runs(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let size = size.clamp(4, 10_000) as i32;
    let group = rng.pick(&[2, 3, 4, size.isqrt(), size / 2]);
    let (lowest, spread) = (rng.pick(&[0, 1, 999_000_000]), rng.pick(&[2, size]));
    let mut hand = Vec::new();
    for _ in 0..size / group {
        let first = lowest + rng.between(0, spread);
        hand.extend(first..first + group);
    }
    rng.shuffle(&mut hand);
    if rng.chance(50) {
        hand[0] += rng.pick(&[1, group]);
    }
    (hand, group)
}
