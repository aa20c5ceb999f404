//! Walk from the top right corner. O(m + n).

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (mut row, mut width) = (0, matrix[0].len());
        while row < matrix.len() && width > 0 {
            match matrix[row][width - 1].cmp(&target) {
                Ordering::Greater => width -= 1, // The rest of this column is larger still.
                Ordering::Less => row += 1,      // The rest of this row is smaller still.
                Ordering::Equal => return true,
            }
        }
        false
    }
}
