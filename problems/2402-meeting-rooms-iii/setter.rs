use floodmark::setter::Rng;

/// Long meetings in a few rooms, so that the delays add up past 32 bits.
pub fn shape_long_queue(rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let starts = 0..size.clamp(2, 100_000) as i32;
    let meetings = starts
        .map(|start| vec![start, rng.between(300_000, 500_000)])
        .collect();
    (rng.between(2, 6), meetings)
}

/// Short meetings that begin close together, so that rooms keep filling and emptying.
pub fn shape_busy_day(rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let n = rng.between(2, (size as i32 / 3).clamp(2, 100));
    let (mut meetings, mut start) = (Vec::new(), 0);
    for _ in 0..size.clamp(2, 100_000) {
        start += rng.between(1, 3);
        meetings.push(vec![start, start + rng.between(1, 4 * n)]);
    }
    rng.shuffle(&mut meetings);
    (n, meetings)
}
