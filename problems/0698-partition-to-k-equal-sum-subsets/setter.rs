use floodmark::setter::Rng;

/// Equal groups, broken up. Half of the time, a little is then moved from one number to another.
pub fn shape_broken_groups(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let count = size.clamp(4, 16);
    let k = rng.between(2, count as i32 / 2);
    let mut nums = vec![rng.pick(&[14, 30, 100, 10_000]); k as usize];
    while nums.len() < count {
        let at = rng.below(nums.len());
        if nums[at] > 1 {
            let piece = rng.between(1, nums[at] - 1);
            nums[at] -= piece;
            nums.push(piece);
        }
    }
    rng.shuffle(&mut nums);
    let moved = rng.between(0, 1);
    nums[0] += moved;
    nums[1] -= moved;
    (nums, k)
}
