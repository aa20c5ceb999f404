//! The largest rectangle in each row's histogram. O(m·n).

impl Solution {
    pub fn maximal_rectangle(matrix: Vec<Vec<char>>) -> i32 {
        let mut heights = vec![0; matrix[0].len() + 1]; // The last stays 0, and empties the stack.
        let mut largest = 0;
        for row in matrix {
            for (height, cell) in heights.iter_mut().zip(row) {
                *height = if cell == '1' { *height + 1 } else { 0 };
            }
            let mut stack: Vec<usize> = Vec::new();
            for (col, &height) in heights.iter().enumerate() {
                while let Some(top) = stack.pop_if(|top| heights[*top] >= height) {
                    let left = stack.last().map_or(0, |lower| lower + 1);
                    largest = largest.max(heights[top] * (col - left));
                }
                stack.push(col);
            }
        }
        largest as i32
    }
}
