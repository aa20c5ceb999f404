//! Lowers each length to one more than its best neighbour, until nothing changes. O(cells²) at worst.

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        const FAR: i32 = 1 << 20;
        let mut lengths = vec![vec![FAR; n]; n];
        lengths[0][0] = if grid[0][0] == 0 { 1 } else { FAR };
        let clear: Vec<(usize, usize)> = (0..n * n)
            .map(|at| (at / n, at % n))
            .filter(|&(r, c)| grid[r][c] == 0)
            .collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(r, c) in clear.iter().chain(clear.iter().rev()) {
                let rows = &lengths[r.saturating_sub(1)..n.min(r + 2)];
                let best = rows
                    .iter()
                    .flat_map(|row| &row[c.saturating_sub(1)..n.min(c + 2)])
                    .fold(FAR, |best, &length| best.min(length + 1));
                changed |= best < lengths[r][c];
                lengths[r][c] = best.min(lengths[r][c]);
            }
        }
        if lengths[n - 1][n - 1] < FAR {
            lengths[n - 1][n - 1]
        } else {
            -1
        }
    }
}
