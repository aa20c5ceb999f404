//! Fill one ring at a time. O(n²).

impl Solution {
    pub fn generate_matrix(n: i32) -> Vec<Vec<i32>> {
        // Every cell starts as n², which is right for the middle one.
        let mut matrix = vec![vec![n * n; n as usize]; n as usize];
        let mut first = 1;
        for low in 0..matrix.len() / 2 {
            let high = matrix.len() - 1 - low;
            let side = (high - low) as i32; // Each side leaves its last corner to the next.
            for (step, number) in (first..first + side).enumerate() {
                matrix[low][low + step] = number;
                matrix[low + step][high] = number + side;
                matrix[high][high - step] = number + 2 * side;
                matrix[high - step][low] = number + 3 * side;
            }
            first += 4 * side;
        }
        matrix
    }
}
