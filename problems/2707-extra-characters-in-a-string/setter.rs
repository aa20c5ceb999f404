use floodmark::setter::Rng;

use std::collections::BTreeSet;

/// The words are overlapping pieces of the string.
pub fn shape_own_pieces(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let (length, letters) = (size.clamp(2, 50), 1 + rng.below(4));
    let s: String = (0..length)
        .map(|_| rng.pick(&['a', 'b', 'c', 'd'][..letters]))
        .collect();
    let mut words = BTreeSet::new();
    for _ in 0..length / 2 {
        let start = rng.below(length);
        words.insert(s[start..length.min(start + 1 + rng.below(6))].to_owned());
    }
    (s, words.into_iter().collect())
}
