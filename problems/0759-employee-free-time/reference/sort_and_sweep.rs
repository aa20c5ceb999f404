//! Sort all the intervals, and report the gaps. O(n log n).

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut intervals = schedule.concat();
        intervals.sort_unstable_by_key(|interval| interval.start);
        let (mut free, mut busy_until) = (Vec::new(), intervals[0].end);
        for Interval { start, end } in intervals {
            if start > busy_until {
                free.push(Interval::new(busy_until, start));
            }
            busy_until = busy_until.max(end); // It may lie inside an earlier one.
        }
        free
    }
}
