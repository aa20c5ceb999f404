use floodmark::setter::Rng;

/// Words of one length and one set of letters, where a round number of copies has changed letter.
pub fn shape_moved_copies(rng: &mut Rng, size: usize) -> (String, String) {
    let moved = rng.pick(&[1, 2, 256]).min(size.max(1));
    let shared: String = (0..size.saturating_sub(moved + 2).min(49_000))
        .map(|_| rng.pick(&['a', 'm', 'z']))
        .collect();
    (
        format!("az{shared}{}", "a".repeat(moved)),
        format!("{}{shared}za", "z".repeat(moved)),
    )
}

/// Different counts of one set of letters, with equal sums of their codes, squares and cubes.
pub fn shape_equal_sums(rng: &mut Rng, _: usize) -> (String, String) {
    let first = b'a' + rng.below(15) as u8;
    let spelt = |steps: [u8; 4]| String::from_iter(steps.map(|step| (first + step) as char));
    let (one, other) = (spelt([0, 4, 7, 11]), spelt([1, 2, 9, 10]));
    (format!("{one}{one}{other}"), format!("{other}{one}{other}"))
}
