//! Always enters the lowest cell next to the region. O(n² log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut rim = BinaryHeap::from([Reverse((grid[0][0], 0_usize, 0_usize))]);
        let mut time = 0;
        while let Some(Reverse((height, row, column))) = rim.pop() {
            time = time.max(height);
            if (row, column) == (n - 1, n - 1) {
                break;
            }
            for (r, c) in [
                (row + 1, column),
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row, column.wrapping_sub(1)),
            ] {
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    rim.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        time
    }
}
