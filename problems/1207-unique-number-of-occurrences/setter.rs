use floodmark::setter::Rng;

/// Counts of 1, 2, 3 and so on, sometimes with one element missing.
pub fn shape_staircase(rng: &mut Rng, size: usize) -> Vec<i32> {
    let kinds = (2 * size).isqrt().clamp(2, 44);
    let mut values: Vec<i32> = (0..kinds as i32)
        .map(|step| step - kinds as i32 / 2)
        .collect();
    rng.shuffle(&mut values);
    let mut arr: Vec<i32> = (1..)
        .zip(values)
        .flat_map(|(count, value)| vec![value; count])
        .collect();
    rng.shuffle(&mut arr);
    arr.split_off(rng.below(2))
}

/// Two counts that differ by a power of two, and so look alike in a narrow integer or a mask.
pub fn shape_counts_that_wrap(rng: &mut Rng, size: usize) -> Vec<i32> {
    let widest = size.clamp(4, 1000).ilog2() as usize;
    let (fewer, gap) = (1 + rng.below(3), 1 << (widest - rng.below(2)));
    let mut arr = [vec![rng.between(-9, 0); fewer], vec![1; fewer + gap]].concat();
    rng.shuffle(&mut arr);
    arr
}
