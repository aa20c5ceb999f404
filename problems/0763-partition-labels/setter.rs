use floodmark::setter::Rng;

/// Letters that drift through the alphabet, so that there are several pieces and chains of overlaps.
pub fn shape_drift(rng: &mut Rng, size: usize) -> String {
    let length = size.clamp(4, 500);
    let mut letters: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    (0..length)
        .map(|at| letters[(at * length.min(48) / length / 2 + rng.below(3)).min(25)])
        .collect()
}
