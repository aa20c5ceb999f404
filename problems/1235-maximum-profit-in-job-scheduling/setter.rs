use floodmark::setter::Rng;

/// Jobs of a modest length, spread over a day that holds many of them.
pub fn shape_short_jobs(rng: &mut Rng, size: usize) -> (Vec<i32>, Vec<i32>, Vec<i32>) {
    let count = size.clamp(1, 50_000);
    let (day, longest) = (
        count as i32 * rng.pick(&[1, 10_000]),
        rng.pick(&[3, 100, 100_000]),
    );
    let starts: Vec<i32> = (0..count).map(|_| rng.between(1, day)).collect();
    let ends = starts
        .iter()
        .map(|start| start + rng.between(1, longest))
        .collect();
    (
        starts,
        ends,
        (0..count).map(|_| rng.between(1, 10_000)).collect(),
    )
}
