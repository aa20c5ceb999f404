use floodmark::setter::Rng;

/// Copies of one string, a few of them changed in one place or cut short.
pub fn shape_near_copies(rng: &mut Rng, size: usize) -> Vec<String> {
    let side = (size.isqrt() + 1).min(200);
    let word: String = (0..side).map(|_| rng.pick(&['a', 'b', 'z'])).collect();
    let mut strs = vec![word; side];
    for _ in 0..rng.below(3) {
        let other = &mut strs[rng.below(side)];
        let at = rng.below(other.len());
        if rng.chance(30) {
            other.truncate(at);
        } else {
            other.insert(at, 'b');
            other.pop();
        }
    }
    strs
}
