use floodmark::setter::Rng;

/// Numbers that repeat one short run of digits, so that each is nearly a prefix of the others.
pub fn shape_shared_prefixes(rng: &mut Rng, size: usize) -> Vec<i32> {
    let digits = rng.between(10, 999).to_string().repeat(5);
    let number = |_| {
        let prefix: i32 = digits[..=rng.below(9)].parse().unwrap_or(1);
        prefix + rng.pick(&[0, 0, 1, -1])
    };
    (0..size.clamp(2, 100)).map(number).collect()
}
