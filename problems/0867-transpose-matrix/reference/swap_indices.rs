//! Write each cell with its indices exchanged. O(m·n).

impl Solution {
    pub fn transpose(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut result = vec![vec![0; matrix.len()]; matrix[0].len()]; // The shape is turned too.
        for (row, cells) in matrix.iter().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                result[col][row] = cell;
            }
        }
        result
    }
}
