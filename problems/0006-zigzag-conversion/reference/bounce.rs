//! Move a row number down and up. O(n).

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        if num_rows == 1 {
            return s; // There is nowhere to turn.
        }
        let mut rows = vec![String::new(); num_rows as usize];
        let (mut row, mut step) = (0, 1);
        for symbol in s.chars() {
            rows[row as usize].push(symbol);
            row += step;
            if row == 0 || row == num_rows - 1 {
                step = -step;
            }
        }
        rows.concat()
    }
}
