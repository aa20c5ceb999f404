use floodmark::setter::Rng;

/// All equal but for one value, which is the answer.
pub fn shape_lone_answer(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let length = size.clamp(1, 100_000);
    let (lone, k) = rng.pick(&[(1, 1), (-1, length as i32)]);
    let mut nums = vec![0; length];
    nums[rng.below(length)] = lone;
    (nums, k)
}
