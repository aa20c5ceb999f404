use floodmark::setter::Rng;

type Input = (Vec<i32>, i32, i32, i32);

pub fn validate((forbidden, _, _, home): Input) -> Result<(), String> {
    if forbidden.contains(&home) {
        Err("x is forbidden".into())
    } else {
        Ok(())
    }
}

/// Long jumps of nearly one length, so that the bug drifts home slowly, round a few forbidden positions.
pub fn shape_slow_drift(rng: &mut Rng, size: usize) -> Input {
    let scale = rng.pick(&[12, 12, 40, 40, 100, 2000]);
    let a = rng.between(scale / 2, scale);
    let b = (a + rng.pick(&[-1, 1, 1, 2, 3, 7])).min(2000);
    let home = rng.between(0, scale);
    let mut forbidden: Vec<i32> = (1..=scale).filter(|&at| at != home).collect();
    rng.shuffle(&mut forbidden);
    forbidden.truncate(1 + rng.below(size.min(5)));
    (forbidden, a, b, home)
}
