use floodmark::setter::Rng;

/// Most words are an earlier one with a letter inserted.
pub fn shape_grown_words(rng: &mut Rng, size: usize) -> Vec<String> {
    let mut words = vec![String::from("b")];
    while words.len() < size.clamp(2, 1000) {
        let recent = &words[words.len().saturating_sub(rng.pick(&[2, 30]))..];
        let mut word = rng.pick(recent);
        if word.len() >= 15 {
            word.truncate(rng.below(8));
        }
        for _ in 0..rng.pick(&[1, 1, 1, 2]) {
            word.insert(rng.below(word.len() + 1), rng.pick(&['a', 'b', 'c', 'z']));
        }
        words.push(word);
    }
    rng.shuffle(&mut words);
    words
}
