use floodmark::setter::Rng;

/// Digits that never fall, of which half are removed.
pub fn shape_rising(rng: &mut Rng, size: usize) -> (String, i32) {
    let length = size.clamp(2, 100_000);
    let mut digits: Vec<u8> = (0..length).map(|_| b'1' + rng.below(9) as u8).collect();
    digits.sort_unstable();
    (
        digits.into_iter().map(char::from).collect(),
        length as i32 / 2,
    )
}
