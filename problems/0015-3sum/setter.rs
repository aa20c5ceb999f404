use floodmark::setter::Rng;

/// Numbers so close to zero that many triples work.
pub fn shape_many_triples(rng: &mut Rng, size: usize) -> Vec<i32> {
    let reach = (size as i32 / 2).clamp(1, 200);
    (0..size.clamp(3, 3000))
        .map(|_| rng.between(-reach, reach))
        .collect()
}
