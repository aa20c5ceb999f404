//! Finds each cell's clearance, then binary searches on the safety. O(n² log n).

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
        let mut clearance = vec![vec![usize::MAX; n]; n];
        let mut queue: VecDeque<_> = (0..n * n)
            .map(|at| (at / n, at % n))
            .filter(|&(r, c)| grid[r][c] == 1)
            .collect();
        for &(r, c) in &queue {
            clearance[r][c] = 0;
        }
        while let Some((r, c)) = queue.pop_front() {
            for (y, x) in sides(r, c, n, n) {
                if clearance[y][x] == usize::MAX {
                    clearance[y][x] = clearance[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        let can_cross = |&safety: &usize| {
            let mut seen = vec![vec![false; n]; n];
            let mut waiting = vec![(0, 0)];
            while let Some((r, c)) = waiting.pop() {
                if !seen[r][c] && clearance[r][c] >= safety {
                    seen[r][c] = true;
                    waiting.extend(sides(r, c, n, n));
                }
            }
            seen[n - 1][n - 1]
        };
        (1..n).collect::<Vec<_>>().partition_point(can_cross) as i32
    }
}
