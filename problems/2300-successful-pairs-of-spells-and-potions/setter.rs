use floodmark::setter::Rng;

/// A threshold at one of the products, or just beside it.
pub fn shape_exact_product(rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>, i64) {
    let strongest = rng.pick(&[9, 300, 100_000]);
    let mut strengths = || {
        (0..(size / 2).clamp(1, 100_000))
            .map(|_| rng.between(1, strongest))
            .collect::<Vec<_>>()
    };
    let (spells, potions) = (strengths(), strengths());
    let success =
        i64::from(rng.pick(&spells)) * i64::from(rng.pick(&potions)) + rng.pick(&[-1, 0, 0, 1]);
    (spells, potions, success)
}
