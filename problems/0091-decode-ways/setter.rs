use floodmark::setter::Rng;

/// Codes written one after another, mostly those that can be misread.
pub fn shape_message(rng: &mut Rng, size: usize) -> String {
    let ambiguous = rng.pick(&[30, 70, 100]);
    let mut digits = String::new();
    while digits.len() < size.clamp(1, 99) {
        let highest = if rng.chance(ambiguous) { 2 } else { 27 };
        digits += &rng.between(1, highest).to_string();
    }
    digits
}

/// As many readings as fit the answer's type.
pub fn shape_most_readings(rng: &mut Rng, _size: usize) -> String {
    (0..rng.between(42, 45))
        .map(|_| rng.pick(&['1', '2']))
        .collect()
}
