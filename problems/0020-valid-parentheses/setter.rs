use floodmark::setter::Rng;

/// Deep nesting, in which two neighbouring closers may have changed places.
pub fn shape_crossed_pairs(rng: &mut Rng, size: usize) -> String {
    let pairs: Vec<(char, char)> = (0..(size / 2).clamp(2, 5000))
        .map(|_| rng.pick(&[('(', ')'), ('[', ']'), ('{', '}')]))
        .collect();
    let (openers, mut closers): (Vec<char>, Vec<char>) = pairs.into_iter().unzip();
    if rng.chance(50) {
        let at = rng.below(closers.len() - 1);
        closers.swap(at, at + 1);
    }
    openers.iter().chain(closers.iter().rev()).collect()
}
