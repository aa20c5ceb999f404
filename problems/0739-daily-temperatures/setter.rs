use floodmark::setter::Rng;

/// A long cooling spell, and then one day that ends every wait.
pub fn shape_late_heat(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut days: Vec<i32> = (1..size.min(100_000))
        .map(|_| rng.between(30, 99))
        .collect();
    days.sort_unstable_by(|a, b| b.cmp(a));
    days.push(100);
    days
}
