//! Counts the meetings in progress as starts and ends go by. O(n log n).

impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut events: Vec<(i32, i32)> = intervals
            .iter()
            .flat_map(|meeting| [(meeting[0], 1), (meeting[1], -1)])
            .collect();
        events.sort_unstable();
        let (mut busy, mut most) = (0, 0);
        for (_, change) in events {
            busy += change;
            most = most.max(busy);
        }
        most
    }
}
