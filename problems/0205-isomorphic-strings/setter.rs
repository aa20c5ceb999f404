use floodmark::setter::Rng;

/// A string and a renaming of it, sometimes spoilt in one place.
pub fn shape_renamed(rng: &mut Rng, size: usize) -> (String, String) {
    let mut symbols: Vec<char> = (' '..='~').collect();
    rng.shuffle(&mut symbols);
    let (kinds, shift) = (2 + rng.below(size.min(90)), rng.below(4));
    let mut picks: Vec<usize> = (0..(size / 2).clamp(2, 50_000))
        .map(|_| rng.below(kinds))
        .collect();
    let s = picks.iter().map(|&pick| symbols[pick]).collect();
    if rng.chance(50) {
        let at = rng.below(picks.len());
        picks[at] = rng.below(kinds + 1);
    }
    (s, picks.iter().map(|&pick| symbols[pick + shift]).collect())
}
