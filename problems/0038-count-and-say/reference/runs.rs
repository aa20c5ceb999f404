//! Find each run with two pointers. O(2^n).

impl Solution {
    pub fn count_and_say(n: i32) -> String {
        let mut term = vec![b'1'];
        for _ in 1..n {
            // No run is longer than 3, so its length is one digit.
            let runs = term.chunk_by(|a, b| a == b);
            term = runs
                .flat_map(|run| [b'0' + run.len() as u8, run[0]])
                .collect();
        }
        String::from_utf8(term).unwrap()
    }
}
