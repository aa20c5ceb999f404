//! Prefix sums from the top left corner. O(1).

struct NumMatrix {
    /// sums[r][c] is the total of the first r rows and the first c columns.
    sums: Vec<Vec<i32>>,
}

impl NumMatrix {
    fn new(matrix: Vec<Vec<i32>>) -> Self {
        let mut sums = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        for (r, row) in matrix.iter().enumerate() {
            for (c, value) in row.iter().enumerate() {
                sums[r + 1][c + 1] = value + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            }
        }
        Self { sums }
    }

    fn sum_region(&self, row1: i32, col1: i32, row2: i32, col2: i32) -> i32 {
        let (top, bottom) = (&self.sums[row1 as usize], &self.sums[row2 as usize + 1]);
        let (left, right) = (col1 as usize, col2 as usize + 1);
        bottom[right] - top[right] - bottom[left] + top[left]
    }
}
