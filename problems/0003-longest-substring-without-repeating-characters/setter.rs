use floodmark::setter::Rng;

/// Long stretches without a repeat, up to the whole alphabet.
pub fn shape_shuffled_alphabets(rng: &mut Rng, size: usize) -> String {
    let mut alphabet: Vec<char> = (' '..='~').collect();
    let mut s = String::new();
    while s.len() < size {
        rng.shuffle(&mut alphabet);
        s.extend(&alphabet);
    }
    s.truncate(size.min(50_000));
    s
}
