//! Keeps the best sum to each cell of the current row. O(mn).

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        // The only way in from outside the grid is down into the first cell.
        let mut best = vec![i32::MAX; grid[0].len()];
        best[0] = 0;
        for row in &grid {
            let mut from_left = i32::MAX;
            for (sum, number) in best.iter_mut().zip(row) {
                *sum = from_left.min(*sum) + number;
                from_left = *sum;
            }
        }
        best[best.len() - 1]
    }
}
