//! Keeps each interval that fits, in order of their ends. O(n log n).

impl Solution {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable_by_key(|interval| interval[1]);
        let (mut free_from, mut removed) = (i32::MIN, 0);
        for interval in intervals {
            if interval[0] >= free_from {
                free_from = interval[1];
            } else {
                removed += 1;
            }
        }
        removed
    }
}
