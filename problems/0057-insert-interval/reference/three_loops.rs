//! Copy, merge, copy. O(n).

impl Solution {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let mut rest = intervals.into_iter().peekable();
        let mut result = Vec::new();
        // These are wholly before the new one.
        while let Some(interval) = rest.next_if(|interval| interval[1] < start) {
            result.push(interval);
        }
        // These meet it.
        while let Some(interval) = rest.next_if(|interval| interval[0] <= end) {
            (start, end) = (start.min(interval[0]), end.max(interval[1]));
        }
        result.push(vec![start, end]);
        result.extend(rest);
        result
    }
}
