use floodmark::setter::Rng;

/// Overlapping words strung together, sometimes with one letter that no word has.
pub fn shape_strung_words(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let letters = &['a', 'b', 'c'][..1 + rng.below(3)];
    let mut words: Vec<String> = (0..size.clamp(2, 12))
        .map(|_| (0..rng.between(1, 5)).map(|_| rng.pick(letters)).collect())
        .collect();
    words.sort();
    words.dedup();
    rng.shuffle(&mut words);
    let mut s = String::new();
    while s.len() < size.clamp(4, 290) {
        s += &rng.pick(&words);
    }
    if rng.chance(40) {
        s.insert(rng.pick(&[s.len(), s.len() / 2]), 'z');
    }
    (s, words)
}

/// Runs that split in countless ways, around one letter that the words have but cannot place.
pub fn shape_stranded_letter(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let mut words: Vec<String> = (1..=size.clamp(2, 10)).map(|n| "a".repeat(n)).collect();
    words.push("bb".to_owned());
    let mut s = "a".repeat(size.clamp(2, 299));
    s.insert(rng.pick(&[s.len(), s.len() / 2, s.len() / 2]), 'b');
    (s, words)
}
