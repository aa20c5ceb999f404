use floodmark::setter::Rng;

/// Jumps that all stop at one zero, unless a single one is made just long enough to clear it.
pub fn shape_barrier(rng: &mut Rng, size: usize) -> Vec<i32> {
    let length = size.clamp(4, 10_000) as i32;
    let zero = rng.pick(&[length - 2, length / 2]);
    let mut nums: Vec<i32> = (0..zero).map(|at| rng.between(1, zero - at)).collect();
    nums.push(0);
    nums.resize(length as usize, 1);
    if rng.chance(50) {
        let at = rng.between(0, zero - 1);
        nums[at as usize] = zero - at + 1;
    }
    nums
}
