//! A stack of the scores that count. O(n).

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut scores: Vec<i32> = Vec::new();
        for operation in operations {
            let n = scores.len();
            match operation.as_str() {
                "+" => scores.push(scores[n - 1] + scores[n - 2]), // Both stay in the record.
                "D" => scores.push(2 * scores[n - 1]),
                "C" => scores.truncate(n - 1),
                number => scores.push(number.parse().unwrap()),
            }
        }
        scores.iter().sum()
    }
}
