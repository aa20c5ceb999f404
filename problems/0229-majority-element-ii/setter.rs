use floodmark::setter::Rng;

/// Two values that each fill about a third, among values that all differ.
pub fn shape_near_a_third(rng: &mut Rng, size: usize) -> Vec<i32> {
    let size = size.clamp(3, 50_000);
    let mut nums = vec![rng.between(-2, 0); size / 3 + rng.below(2)];
    nums.extend(vec![1; size / 3 + rng.below(2)]);
    nums.extend(2..size as i32 + 2);
    nums.truncate(size);
    if rng.chance(70) {
        rng.shuffle(&mut nums);
    }
    nums
}
