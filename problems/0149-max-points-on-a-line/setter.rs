use floodmark::setter::Rng;

/// Points on a few lines, some of which are parallel, or very nearly so.
pub fn shape_lines(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let far = rng.between(3000, 9000);
    let small = [(0, 1), (1, 0), (1, 1), (2, -1), (3, 2)];
    let nearly_parallel = [(far, far - 1), (far + 1, far)];
    let (ways, reach) = rng.pick(&[(&small[..], size.min(200) as i32), (&nearly_parallel, 1)]);
    let lines: Vec<_> = (0..=rng.below(4))
        .map(|_| (rng.pick(ways), rng.pick(&[0, 0, 1, -5])))
        .collect();
    let mut points: Vec<Vec<i32>> = (0..(size / 2).clamp(3, 300))
        .map(|_| {
            let (((across, up), shift), step) = (rng.pick(&lines), rng.between(-reach, reach));
            vec![across * step + shift, up * step]
        })
        .collect();
    points.sort();
    points.dedup();
    rng.shuffle(&mut points);
    points
}
