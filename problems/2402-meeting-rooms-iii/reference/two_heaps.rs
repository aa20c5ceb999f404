//! A heap of the free rooms, and a heap of the busy ones. O(m log m + m log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn most_booked(n: i32, mut meetings: Vec<Vec<i32>>) -> i32 {
        meetings.sort_unstable();
        let mut free: BinaryHeap<_> = (0..n).map(Reverse).collect();
        let mut busy: BinaryHeap<Reverse<(i64, i32)>> = BinaryHeap::new(); // Delays pass 32 bits.
        let mut held = vec![0; n as usize];
        for meeting in meetings {
            let (start, end) = (i64::from(meeting[0]), i64::from(meeting[1]));
            while busy.peek().is_some_and(|first| first.0.0 <= start) {
                free.push(Reverse(busy.pop().unwrap().0.1));
            }
            let (begins, room) = match free.pop() {
                Some(Reverse(room)) => (start, room),
                None => busy.pop().unwrap().0,
            };
            busy.push(Reverse((begins + end - start, room)));
            held[room as usize] += 1;
        }
        (0..n)
            .min_by_key(|&room| Reverse(held[room as usize]))
            .unwrap()
    }
}
