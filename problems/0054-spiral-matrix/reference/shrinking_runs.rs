//! Walks straight runs that alternate in direction and shrink by one. O(m · n).

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut run, mut next_run) = (matrix[0].len(), matrix.len() - 1);
        let (mut r, mut c, mut down, mut right) = (0, -1, 0, 1);
        let mut values = Vec::new();
        while run > 0 {
            for _ in 0..run {
                (r, c) = (r + down, c + right);
                values.push(matrix[r as usize][c as usize]);
            }
            (down, right) = (right, -down);
            (run, next_run) = (next_run, run - 1);
        }
        values
    }
}
