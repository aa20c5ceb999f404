//! verdict: wrong_answer
//! hint: the top and bottom rows are visited once in each trip

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        let period = 2 * num_rows as usize;
        let mut rows = vec![String::new(); num_rows as usize];
        for (at, symbol) in s.chars().enumerate() {
            let phase = at % period;
            rows[phase.min(period - 1 - phase)].push(symbol);
        }
        rows.concat()
    }
}
