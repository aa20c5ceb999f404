//! Finds the largest square that ends at each cell. O(mn).

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        // Column c is stored at c + 1, so the first column has a 0 on its left.
        let mut above = vec![0; matrix[0].len() + 1];
        let mut largest = 0;
        for row in &matrix {
            let mut here = vec![0; above.len()];
            for (c, &cell) in row.iter().enumerate() {
                if cell == '1' {
                    here[c + 1] = 1 + here[c].min(above[c + 1]).min(above[c]);
                    largest = largest.max(here[c + 1]);
                }
            }
            above = here;
        }
        largest * largest
    }
}
