use floodmark::setter::Rng;

/// The same counts on other letters, or nearly the same counts.
pub fn shape_dealt_again(rng: &mut Rng, size: usize) -> (String, String) {
    let mut letters: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    let kinds = 2 + rng.below(size.isqrt().min(24));
    let unit = (size.min(100_000) / (4 * kinds)).max(1);
    let mut counts: Vec<usize> = (0..kinds).map(|_| unit * (1 + rng.below(4))).collect();
    let spell = |rng: &mut Rng, letters: &[char], counts: &[usize]| {
        let mut word: Vec<char> = letters
            .iter()
            .zip(counts)
            .flat_map(|(&letter, &count)| vec![letter; count])
            .collect();
        rng.shuffle(&mut word);
        String::from_iter(word)
    };
    let first = spell(rng, &letters, &counts);
    rng.shuffle(&mut counts);
    match rng.below(4) {
        0 => letters[0] = letters[25],
        1 => (counts[0], counts[1]) = (counts[0] - unit, counts[1] + unit),
        _ => {}
    }
    (first, spell(rng, &letters, &counts))
}
