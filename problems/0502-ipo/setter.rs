use floodmark::setter::Rng;

/// Thresholds spread over what can be earned, so that projects unlock all the way.
pub fn shape_ladder(rng: &mut Rng, size: usize) -> (i32, i32, Vec<i32>, Vec<i32>) {
    let (count, richest, start) = (
        (size as i32 / 2).clamp(2, 100_000),
        rng.pick(&[5, 10_000]),
        rng.pick(&[0, 3, 500_000_000]),
    );
    let profits = (0..count).map(|_| rng.between(0, richest)).collect();
    let capital = (0..count)
        .map(|at| start + rng.between(0, at * richest / 3))
        .collect();
    (rng.between(1, count), start, profits, capital)
}
