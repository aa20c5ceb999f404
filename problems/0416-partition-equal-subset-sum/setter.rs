use floodmark::setter::Rng;

/// Multiples of a step whose total is an odd multiple of it: even, yet impossible to halve.
pub fn shape_half_out_of_step(rng: &mut Rng, size: usize) -> Vec<i32> {
    let step = rng.pick(&[2, 4, 10]);
    let mut nums: Vec<i32> = (0..size.clamp(2, 199))
        .map(|_| step * rng.between(1, 100 / step))
        .collect();
    if nums.iter().sum::<i32>() / step % 2 == 0 {
        nums.push(step);
    }
    nums
}
