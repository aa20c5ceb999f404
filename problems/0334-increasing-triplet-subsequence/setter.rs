use floodmark::setter::Rng;

/// Two falling runs shuffled together, which have no triple, and sometimes one swap that may make one.
pub fn shape_two_falling_runs(rng: &mut Rng, size: usize) -> Vec<i32> {
    let length = size.clamp(3, 500_000);
    let mut ends = [rng.between(0, length as i32), 0];
    let mut nums: Vec<i32> = (0..length)
        .map(|_| {
            let run = rng.below(2);
            ends[run] -= rng.between(0, 2);
            ends[run]
        })
        .collect();
    if rng.chance(50) {
        nums.swap(rng.below(length), length - 1);
    }
    nums
}
