//! verdict: wrong_answer
//! hint: the square's far corner must be checked too

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut above = vec![0; matrix[0].len() + 1];
        let mut largest = 0;
        for row in &matrix {
            let mut here = vec![0; above.len()];
            for (c, &cell) in row.iter().enumerate() {
                if cell == '1' {
                    here[c + 1] = 1 + here[c].min(above[c + 1]);
                    largest = largest.max(here[c + 1]);
                }
            }
            above = here;
        }
        largest * largest
    }
}
