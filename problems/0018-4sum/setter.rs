use floodmark::setter::Rng;

/// Four values whose sum equals the target only after it has wrapped round in 32 bits.
pub fn shape_wrapping_sum(rng: &mut Rng, _size: usize) -> (Vec<i32>, i32) {
    let sign = rng.pick(&[1, -1]);
    let nums: Vec<i32> = (0..4)
        .map(|_| sign * rng.between(900_000_000, 1_000_000_000))
        .collect();
    let wrapped = nums
        .iter()
        .fold(0, |sum: i32, &value| sum.wrapping_add(value));
    (nums, wrapped)
}
