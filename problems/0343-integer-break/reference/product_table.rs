//! The best product for each total. O(n²).

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        let mut best = vec![0; n as usize + 1]; // The greatest product of at least two parts.
        for total in 2..best.len() {
            for first in 1..total {
                let rest = total - first;
                best[total] = best[total].max(first * rest.max(best[rest]));
            }
        }
        best[n as usize] as i32
    }
}
