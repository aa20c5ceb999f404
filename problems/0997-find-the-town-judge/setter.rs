use floodmark::setter::Rng;

use std::collections::BTreeSet;

/// A town with a judge, who may then lose one person's trust or trust somebody.
pub fn shape_nearly_a_judge(rng: &mut Rng, size: usize) -> (i32, Vec<Vec<i32>>) {
    let n = (size as i32).clamp(2, 1000);
    let judge = rng.between(1, n);
    let others: Vec<i32> = (1..=n).filter(|&person| person != judge).collect();
    let mut pairs: BTreeSet<[i32; 2]> = others.iter().map(|&person| [person, judge]).collect();
    for _ in 0..rng.below(size.clamp(1, 9000)) {
        pairs.insert([rng.pick(&others), rng.between(1, n)]);
    }
    match rng.below(4) {
        0 => pairs.remove(&[rng.pick(&others), judge]),
        1 => pairs.insert([judge, rng.pick(&others)]),
        _ => false,
    };
    let mut trust: Vec<Vec<i32>> = pairs
        .iter()
        .filter(|[a, b]| a != b)
        .map(Vec::from)
        .collect();
    rng.shuffle(&mut trust);
    (n, trust)
}
