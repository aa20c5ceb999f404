//! Finishes the cells from the smallest value up. O(mn log mn).

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut cells: Vec<_> = (0..rows)
            .flat_map(|r| (0..columns).map(move |c| (r, c)))
            .collect();
        cells.sort_unstable_by_key(|&(r, c)| matrix[r][c]);
        let mut lengths = vec![vec![1; columns]; rows];
        let mut best = 1;
        for (r, c) in cells {
            for (y, x) in [
                (r.wrapping_sub(1), c),
                (r + 1, c),
                (r, c.wrapping_sub(1)),
                (r, c + 1),
            ] {
                if y < rows && x < columns && matrix[y][x] < matrix[r][c] {
                    lengths[r][c] = lengths[r][c].max(lengths[y][x] + 1);
                }
            }
            best = best.max(lengths[r][c]);
        }
        best
    }
}
