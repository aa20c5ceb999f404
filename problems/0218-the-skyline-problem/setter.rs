use floodmark::setter::Rng;

/// Buildings that overlap a few neighbours, or nearly all the others.
pub fn shape_street(rng: &mut Rng, size: usize) -> Vec<Vec<i32>> {
    let (widest, tallest) = (rng.pick(&[4, 50, 100_000]), rng.pick(&[3, 1_000_000]));
    let mut left = 0;
    let building = |_| {
        left += rng.between(0, 3);
        vec![left, left + rng.between(1, widest), rng.between(1, tallest)]
    };
    (0..size.clamp(1, 10_000)).map(building).collect()
}
