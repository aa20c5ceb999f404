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
