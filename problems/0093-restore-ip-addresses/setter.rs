use floodmark::setter::Rng;

/// Four numbers that are valid or just not, without their dots.
pub fn shape_nearly_an_address(rng: &mut Rng, _size: usize) -> String {
    let parts = [
        "0", "00", "01", "1", "10", "25", "99", "100", "199", "249", "255", "256", "260",
    ];
    (0..4).map(|_| rng.pick(&parts)).collect()
}
