use floodmark::setter::Rng;

/// A number whose reverse is just inside the limit, or just outside it.
pub fn shape_reverse_near_limit(rng: &mut Rng, _size: usize) -> i32 {
    let spread = rng.pick(&[3, 3000, 30_000_000]);
    let reversed = format!("{}1", i32::MAX / 10 + rng.between(-spread, spread));
    let x: i32 = reversed
        .chars()
        .rev()
        .collect::<String>()
        .parse()
        .expect("it begins with 1");
    rng.pick(&[x, -x])
}
