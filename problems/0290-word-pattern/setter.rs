use floodmark::setter::Rng;

/// A sentence that follows the pattern, or does but for one word.
pub fn shape_following(rng: &mut Rng, size: usize) -> (String, String) {
    let kinds = 1 + rng.below(size.min(26));
    let mut picks: Vec<usize> = (0..(size / 3).clamp(2, 300))
        .map(|_| rng.below(kinds))
        .collect();
    let letter = |pick: usize| char::from(b'a' + (pick % 26) as u8);
    let pattern = picks.iter().map(|&pick| letter(pick)).collect();
    let at = rng.below(picks.len());
    match rng.below(6) {
        0 | 1 => picks[at] = rng.below(kinds + 1),
        2 => picks.push(picks[at]),
        _ => {}
    }
    let words: Vec<String> = picks
        .iter()
        .map(|&pick| letter(pick / 2 + 1).to_string().repeat(1 + pick % 2))
        .collect();
    (pattern, words.join(" "))
}
