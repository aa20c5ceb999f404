/// Whether a sum above the target and one below it are equally near, and nothing is nearer.
fn is_tied(mut nums: Vec<i32>, target: i32) -> bool {
    nums.sort_unstable();
    let (mut below, mut above) = (i32::MAX, i32::MAX);
    for first in 0..nums.len() {
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right {
            let gap = nums[first] + nums[left] + nums[right] - target;
            if gap < 0 {
                below = below.min(-gap);
                left += 1;
            } else {
                above = above.min(gap);
                right -= 1;
            }
        }
    }
    below == above
}

pub fn validate((nums, target): (Vec<i32>, i32)) -> Result<(), String> {
    if is_tied(nums, target) {
        Err("two different sums are equally near the target".into())
    } else {
        Ok(())
    }
}
