use floodmark::setter::Rng;

/// Triplets just under the target, of which a few meet it or pass it somewhere.
pub fn shape_near_target(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let highest = rng.pick(&[5, 999]);
    let target: Vec<i32> = (0..3).map(|_| rng.between(2, highest)).collect();
    let mut triplets: Vec<Vec<i32>> = (0..size.clamp(3, 100_000))
        .map(|_| {
            target
                .iter()
                .map(|&limit| rng.between(1, limit - 1))
                .collect()
        })
        .collect();
    for place in 0..3 {
        triplets[place][place] = target[place];
        if rng.chance(20) {
            let other = rng.below(3);
            triplets[place][other] = target[other] + 1;
        }
    }
    rng.shuffle(&mut triplets);
    (triplets, target)
}
