use floodmark::setter::Rng;

use std::collections::BTreeSet;

/// The words are pieces of the string, so that it can be cut in several ways.
pub fn shape_own_pieces(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let length = size.clamp(2, 20);
    let s: String = (0..length).map(|_| rng.pick(&['a', 'b', 'c'])).collect();
    let mut words = BTreeSet::new();
    for _ in 0..3 {
        let mut start = 0;
        while start < length {
            let end = length.min(start + 1 + rng.below(5));
            words.insert(s[start..end].to_owned());
            start = end;
        }
    }
    (s, words.into_iter().collect())
}
