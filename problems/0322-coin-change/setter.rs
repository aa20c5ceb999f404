use floodmark::setter::Rng;

/// Coins much smaller than the amount, sometimes with a common factor that may make it impossible.
pub fn shape_small_coins(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let amount = if size >= 12 {
        rng.between(9000, 10_000)
    } else {
        rng.between(5, 60)
    };
    let (factor, largest) = (rng.pick(&[1, 1, 2]), rng.pick(&[12, 12 + amount / 20]));
    let coins = (0..size.clamp(2, 12))
        .map(|_| factor * rng.between(1, largest))
        .collect();
    (coins, amount)
}
