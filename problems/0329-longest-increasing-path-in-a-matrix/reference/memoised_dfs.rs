//! Searches from each cell, and remembers its longest path. O(m·n).

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        fn longest(matrix: &[Vec<i32>], lengths: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
            if lengths[r][c] == 0 {
                let mut onward = 0;
                // Stepping back from index 0 wraps to a huge index, which fails the bounds test.
                for (y, x) in [
                    (r + 1, c),
                    (r.wrapping_sub(1), c),
                    (r, c + 1),
                    (r, c.wrapping_sub(1)),
                ] {
                    if y < matrix.len() && x < matrix[0].len() && matrix[y][x] > matrix[r][c] {
                        onward = onward.max(longest(matrix, lengths, y, x));
                    }
                }
                lengths[r][c] = onward + 1;
            }
            lengths[r][c]
        }

        let (rows, columns) = (matrix.len(), matrix[0].len());
        // A real length is at least 1, so 0 means not known yet.
        let mut lengths = vec![vec![0; columns]; rows];
        let mut best = 0;
        for r in 0..rows {
            for c in 0..columns {
                best = best.max(longest(&matrix, &mut lengths, r, c));
            }
        }
        best
    }
}
