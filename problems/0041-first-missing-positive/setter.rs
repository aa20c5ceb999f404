use floodmark::setter::Rng;

/// All of 1 to n, or all but one.
pub fn shape_nearly_full(rng: &mut Rng, size: usize) -> Vec<i32> {
    let size = size.clamp(1, 100_000);
    let mut nums: Vec<i32> = (1..=size as i32).collect();
    if rng.chance(60) {
        nums[size - 1 - rng.below(size.div_ceil(2))] = rng.pick(&[0, -1, 1, i32::MIN, i32::MAX]);
    }
    rng.shuffle(&mut nums);
    nums
}
