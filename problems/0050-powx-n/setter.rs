use floodmark::setter::Rng;

pub fn validate((x, n): (f64, i32)) -> Result<(), String> {
    if x == 0.0 && n <= 0 {
        return Err("zero needs a positive exponent".into());
    }
    if x.powf(f64::from(n)).abs() > 1e4 {
        return Err("the power is beyond 10^4".into());
    }
    Ok(())
}

/// Halves the exponent until the power is small enough.
pub fn repair((x, mut n): (f64, i32)) -> (f64, i32) {
    while n != 0 && validate((x, n)).is_err() {
        n /= 2;
    }
    (x, n)
}

/// A base so near to 1 that a power in the millions is not yet 0. It never grows, as rounding would then pass
/// the tolerance.
pub fn shape_slow_drift(rng: &mut Rng, _size: usize) -> (f64, i32) {
    let steps = 10_000_000 - rng.between(1, 3);
    let n = rng.between(1, 30_000_000);
    (f64::from(rng.pick(&[steps, -steps])) / 1e7, n)
}

/// A base at or near 1 or -1, for which a huge exponent still matters.
pub fn shape_near_one(rng: &mut Rng, _size: usize) -> (f64, i32) {
    let steps = 100_000 + rng.pick(&[0, 0, 1, -1, 12, -340, 100_000]);
    let any = rng.between(-900_000, 900_000);
    let n = rng.pick(&[i32::MIN, i32::MIN + 1, i32::MAX, any, any]);
    repair((f64::from(rng.pick(&[steps, -steps])) / 1e5, n))
}
