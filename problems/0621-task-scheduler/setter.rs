use floodmark::setter::Rng;

/// The whole alphabet, or nearly, with each letter as common as the others.
pub fn shape_all_tied(rng: &mut Rng, size: usize) -> (Vec<char>, i32) {
    let letters = rng.pick(&[25, 26, 26]);
    let each = (size / letters).clamp(2, 10_000 / letters);
    let alphabet = ('A'..='Z').take(letters);
    let mut tasks: Vec<char> = alphabet.cycle().take(letters * each).collect();
    rng.shuffle(&mut tasks);
    (tasks, rng.pick(&[24, 25, 26, 100]))
}
