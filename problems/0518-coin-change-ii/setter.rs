use floodmark::setter::Rng;

/// Consecutive multiples of a step. An amount that is out of step has no ways, while its neighbours have very many.
pub fn shape_multiples(rng: &mut Rng, size: usize) -> (i32, Vec<i32>) {
    let step = rng.pick(&[1, 2, 5, 16]);
    let mut coins: Vec<i32> = (1..=size.clamp(2, 300) as i32)
        .map(|count| count * step)
        .collect();
    rng.shuffle(&mut coins);
    (rng.pick(&[4999, 120 * step, 100 * step, 12 * step]), coins)
}
