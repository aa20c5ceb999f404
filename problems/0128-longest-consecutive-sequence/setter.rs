use floodmark::setter::Rng;

/// One long run, and as many copies of its first number.
pub fn shape_repeated_start(rng: &mut Rng, size: usize) -> Vec<i32> {
    let (start, half) = (rng.between(-50_000, 0), size.min(100_000) / 2);
    let mut nums = vec![start; half];
    nums.extend((start..).take(half));
    rng.shuffle(&mut nums);
    nums
}

pub fn shape_shuffled_runs(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut number = rng.pick(&[-1_000_000_000, -(size as i32) / 2, 999_000_000]);
    let breaks = rng.pick(&[0, 2, 25]);
    let mut nums = Vec::new();
    for _ in 0..size.min(100_000) {
        nums.push(number);
        number += if rng.chance(breaks) {
            rng.pick(&[0, 2])
        } else {
            1
        };
    }
    rng.shuffle(&mut nums);
    nums
}
