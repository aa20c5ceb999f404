use floodmark::setter::Rng;

/// A text made of the words in several orders, with stray letters between some.
pub fn shape_shuffled_words(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let size = size.clamp(6, 10_000);
    let width = rng.pick(&[1, 2, 3, 30]).min(size / 3);
    let vocabulary: Vec<String> = (0..=rng.below(4))
        .map(|_| (0..width).map(|_| rng.pick(&['a', 'b', 'z'])).collect())
        .collect();
    let mut words: Vec<String> = (0..=rng.below(size / width / 2))
        .map(|_| rng.pick(&vocabulary))
        .collect();
    let mut text = String::new();
    while text.len() < size {
        text += rng.pick(&["", "", "a", &vocabulary[0]]);
        text += &words.concat();
        rng.shuffle(&mut words);
    }
    text.truncate(size);
    (text, words)
}
