use floodmark::setter::Rng;

/// Each part of a number is right, missing or slightly wrong.
pub fn shape_nearly_a_number(rng: &mut Rng, _size: usize) -> String {
    const SIGNS: &[&str] = &["", "", "", "+", "-", "+-"];
    const DIGITS: &[&str] = &["", "0", "7", "09", "99999"];
    let parts = [
        SIGNS,
        DIGITS,
        &["", ".", ".", ".."],
        DIGITS,
        &["", "e", "E"],
        SIGNS,
        DIGITS,
        &["", "", "", "", "", ".", "e1", "f", "D"],
    ];
    let count = rng.pick(&[2, 4, 7, 8]);
    parts[..count]
        .iter()
        .map(|options| rng.pick(options))
        .collect()
}

/// What some language's own parser takes for a number.
pub fn shape_library_number(rng: &mut Rng, _size: usize) -> String {
    let words = [
        "inf", "Infinity", "nan", "NaN", "0x1f", "0b1", "0o7", "1f", "1d", "1L", "1e999", "0x1p3",
    ];
    format!("{}{}", rng.pick(&["", "+", "-"]), rng.pick(&words))
}
