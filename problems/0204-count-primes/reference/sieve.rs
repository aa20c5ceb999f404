//! The sieve of Eratosthenes. O(n log n).

impl Solution {
    pub fn count_primes(n: i32) -> i32 {
        let mut is_prime = vec![true; n as usize];
        for p in (2..).take_while(|p| p * p < n as usize) {
            if is_prime[p] {
                // Smaller multiples have a smaller factor.
                for multiple in (p * p..n as usize).step_by(p) {
                    is_prime[multiple] = false;
                }
            }
        }
        is_prime.iter().skip(2).filter(|&&it| it).count() as i32
    }
}
