use floodmark::setter::Rng;

/// One odd value among equal ones.
pub fn shape_needle(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let mut nums = vec![1; size.clamp(2, 5000)];
    let (at, odd) = (rng.below(nums.len()), rng.pick(&[0, 2]));
    nums[at] = odd;
    (nums, odd)
}
