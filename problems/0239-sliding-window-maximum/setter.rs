use floodmark::setter::Rng;

type Input = (Vec<i32>, i32);

/// Falling numbers and a wide window: the maximum is always the one about to leave.
pub fn shape_falling(rng: &mut Rng, size: usize) -> Input {
    let mut nums: Vec<i32> = (0..size.clamp(1, 100_000))
        .map(|_| rng.between(-10_000, 10_000))
        .collect();
    nums.sort_unstable_by(|a, b| b.cmp(a));
    let k = nums.len().div_ceil(2) as i32;
    (nums, k)
}
