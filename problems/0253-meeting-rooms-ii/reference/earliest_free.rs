//! Reuse the room that frees first. O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut rooms = BinaryHeap::new(); // When each room becomes free.
        for meeting in intervals {
            if rooms
                .peek()
                .is_some_and(|&Reverse(free)| free <= meeting[0])
            {
                rooms.pop();
            }
            rooms.push(Reverse(meeting[1]));
        }
        rooms.len() as i32
    }
}
