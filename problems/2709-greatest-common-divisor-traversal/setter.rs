use floodmark::setter::Rng;

/// Products of neighbouring primes, which form one chain unless a link is left out.
pub fn shape_chain_of_primes(rng: &mut Rng, size: usize) -> Vec<i32> {
    let primes: Vec<i32> = (2..316).filter(|&n| (2..n).all(|d| n % d != 0)).collect();
    let links = &primes[rng.below(20)..];
    let mut nums: Vec<i32> = links
        .windows(2)
        .take(size.max(2))
        .map(|it| it[0] * it[1])
        .collect();
    if rng.chance(50) {
        nums.remove(rng.below(nums.len()));
    }
    while nums.len() < size.min(100_000) {
        nums.push(rng.pick(&nums));
    }
    rng.shuffle(&mut nums);
    nums
}

/// Half of the values are even, and the rest share nothing with them.
pub fn shape_two_camps(rng: &mut Rng, size: usize) -> Vec<i32> {
    let mut value = |at: usize| [2_i32, 3][at % 2].pow(rng.between(1, 10) as u32);
    (0..size.clamp(2, 100_000)).map(&mut value).collect()
}

/// Multiples of one large prime, whose other factors are small and may have nothing in common.
pub fn shape_one_large_prime(rng: &mut Rng, size: usize) -> Vec<i32> {
    let is_prime = |n: &i32| (2..100).all(|d| n % d != 0);
    let prime = (rng.between(320, 9000) as i32..).find(is_prime).unwrap();
    let multiple = |_| prime * rng.between(1, 11) as i32;
    (0..size.clamp(2, 100_000)).map(multiple).collect()
}
