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
