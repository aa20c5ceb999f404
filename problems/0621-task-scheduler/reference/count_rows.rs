//! Lays the most frequent letters out in rows. O(tasks).

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = counts.into_iter().max().unwrap_or(0);
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}
