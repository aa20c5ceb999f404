use floodmark::setter::Rng;

/// Random numbers on one side of a pivot, and the same in another order on the other.
pub fn shape_balanced(rng: &mut Rng, size: usize) -> Vec<i32> {
    let (low, high) = rng.pick(&[(-3, 3), (-1000, 1000), (900, 1000), (-1000, -900)]);
    let left: Vec<i32> = (0..(size / 2).min(4999))
        .map(|_| rng.between(low, high))
        .collect();
    let mut right = left.clone();
    rng.shuffle(&mut right);
    [left, vec![rng.between(low, high)], right].concat()
}
