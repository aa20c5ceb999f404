//! Four boundaries that close in. O(m·n).

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        // bottom and right are one past the rectangle, so that they never go below 0.
        let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
        let mut values = Vec::new();
        while top < bottom && left < right {
            values.extend(&matrix[top][left..right]);
            values.extend((top + 1..bottom).map(|r| matrix[r][right - 1]));
            // A single row or column has no way back.
            if bottom - top > 1 && right - left > 1 {
                values.extend(matrix[bottom - 1][left..right - 1].iter().rev());
                values.extend((top + 1..bottom - 1).rev().map(|r| matrix[r][left]));
            }
            (top, bottom, left, right) = (top + 1, bottom - 1, left + 1, right - 1);
        }
        values
    }
}
