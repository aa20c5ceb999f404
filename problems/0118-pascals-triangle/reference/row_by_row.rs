//! Build each row from the one above. O(n²).

impl Solution {
    pub fn generate(num_rows: i32) -> Vec<Vec<i32>> {
        let mut triangle: Vec<Vec<i32>> = Vec::new();
        for r in 0..num_rows as usize {
            let mut row = vec![1; r + 1]; // The two ends stay 1.
            for col in 1..r {
                row[col] = triangle[r - 1][col - 1] + triangle[r - 1][col];
            }
            triangle.push(row);
        }
        triangle
    }
}
