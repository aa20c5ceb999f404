//! Turns the matrix upside down, then reflects it across the diagonal. O(n²).

impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        matrix.reverse();
        for r in 1..matrix.len() {
            let (above, rest) = matrix.split_at_mut(r);
            for (c, row) in above.iter_mut().enumerate() {
                std::mem::swap(&mut row[r], &mut rest[0][c]);
            }
        }
    }
}
