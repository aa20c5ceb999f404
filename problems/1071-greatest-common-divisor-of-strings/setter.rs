use floodmark::setter::Rng;

/// Two repetitions of one block, sometimes with a letter changed.
pub fn shape_repeated_block(rng: &mut Rng, size: usize) -> (String, String) {
    let size = size.clamp(2, 1000);
    let block: String = (0..=rng.below(size.isqrt()))
        .map(|_| rng.pick(&['A', 'B', 'Z']))
        .collect();
    let mut repeat = || {
        let mut text = block.repeat(1 + rng.below(size / block.len()));
        if rng.chance(20) {
            let at = rng.below(text.len());
            text.replace_range(at..=at, "B");
        }
        text
    };
    (repeat(), repeat())
}
