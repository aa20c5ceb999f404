//! verdict: time_limit
//! hint: there can be tens of thousands of thieves; one search from all of them gives every clearance

use std::collections::VecDeque;

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn maximum_safeness_factor(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut clearance = vec![usize::MAX; n * n];
        let queue: VecDeque<usize> = (0..n * n).filter(|at| grid[at / n][at % n] == 1).collect();
        for (at, nearest) in clearance.iter_mut().enumerate() {
            for thief in &queue {
                *nearest =
                    (*nearest).min((at / n).abs_diff(thief / n) + (at % n).abs_diff(thief % n));
            }
        }
        let around = |at: usize| sides(at / n, at % n, n, n).map(|(r, c)| r * n + c);

        let mut seen = vec![false; n * n];
        let mut buckets = vec![Vec::new(); clearance[0] + 1];
        buckets[clearance[0]].push(0);
        for safety in (1..buckets.len()).rev() {
            while let Some(at) = buckets[safety].pop() {
                if at == n * n - 1 {
                    return safety as i32;
                }
                for next in around(at) {
                    if !seen[next] {
                        seen[next] = true;
                        buckets[safety.min(clearance[next])].push(next);
                    }
                }
            }
        }
        0
    }
}
