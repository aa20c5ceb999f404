use floodmark::setter::Rng;

/// Different numbers but for one pair, which is just within reach or just beyond it.
pub fn shape_one_pair(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let mut nums: Vec<i32> = (0..size.clamp(2, 100_000) as i32).collect();
    rng.shuffle(&mut nums);
    let gap = 1 + rng.below(nums.len() - 1);
    let first = rng.below(nums.len() - gap);
    nums[first + gap] = nums[first];
    (nums, gap as i32 - rng.between(0, 1))
}
