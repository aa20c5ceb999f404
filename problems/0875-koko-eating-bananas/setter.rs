use floodmark::setter::Rng;

type Input = (Vec<i32>, i32);

/// One huge pile sets a wide range of speeds, and so many hours are allowed that low speeds are tried.
pub fn shape_plenty_of_time(rng: &mut Rng, size: usize) -> Input {
    let pile = rng.between(500_000_000, 1_000_000_000);
    (
        vec![pile; size.clamp(1, 12)],
        rng.pick(&[pile - 1, pile, 1_000_000_000]),
    )
}

/// The answer is 3, and at a speed of 1 the hours pass 2^31.
pub fn shape_hours_beyond_32_bits(rng: &mut Rng, _size: usize) -> Input {
    let piles = (0..3).map(|_| rng.between(750_000_000, 990_000_000));
    (piles.collect(), 1_000_000_000)
}
