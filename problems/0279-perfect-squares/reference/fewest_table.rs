//! The fewest squares for each total. O(n·√n).

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let mut fewest: Vec<i32> = (0..=n).collect(); // All ones, to begin with.
        for total in 1..fewest.len() {
            for root in 1..=total.isqrt() {
                fewest[total] = fewest[total].min(1 + fewest[total - root * root]);
            }
        }
        fewest[n as usize]
    }
}
