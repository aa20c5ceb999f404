//! Puts each character in the row that its index gives. O(n).

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        let period = (2 * num_rows as usize - 2).max(1);
        let mut rows = vec![String::new(); num_rows as usize];
        for (at, symbol) in s.chars().enumerate() {
            let phase = at % period;
            rows[phase.min(period - phase)].push(symbol);
        }
        rows.concat()
    }
}
