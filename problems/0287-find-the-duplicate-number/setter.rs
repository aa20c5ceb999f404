use floodmark::setter::Rng;

/// Every value once, and the last one again, so that a scan finds the repeat only at the end.
pub fn shape_late_repeat(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut nums: Vec<i32> = (1..=size.clamp(1, 100_000) as i32).collect();
    rng.shuffle(&mut nums);
    nums.push(nums[nums.len() - 1]);
    nums
}
