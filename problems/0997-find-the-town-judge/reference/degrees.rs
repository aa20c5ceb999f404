//! Trust received, less trust given. O(n + e).

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let mut score = vec![0; n as usize + 1]; // In-degree minus out-degree.
        for pair in &trust {
            score[pair[0] as usize] -= 1;
            score[pair[1] as usize] += 1;
        }
        (1..=n)
            .find(|&person| score[person as usize] == n - 1)
            .unwrap_or(-1)
    }
}
