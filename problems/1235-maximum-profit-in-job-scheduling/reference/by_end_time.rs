//! Sort by end, and search for the last job that fits. O(n log n).

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut order: Vec<usize> = (0..profit.len()).collect();
        order.sort_unstable_by_key(|&job| end_time[job]);
        let mut best = vec![0]; // best[i] is the most from the first i jobs.
        for (i, &job) in order.iter().enumerate() {
            let fits = order.partition_point(|&other| end_time[other] <= start_time[job]);
            best.push(best[i].max(best[fits] + profit[job]));
        }
        best[order.len()]
    }
}
