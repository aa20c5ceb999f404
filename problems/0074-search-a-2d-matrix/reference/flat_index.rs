//! Searches the cells as one sorted list. O(log(mn)).

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len();
        let (mut low, mut high) = (0, matrix.len() * columns);
        while low < high {
            let middle = low + (high - low) / 2;
            match matrix[middle / columns][middle % columns].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}
