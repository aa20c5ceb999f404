//! Sort by arrival, and keep the ready tasks in a heap. O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn get_order(tasks: Vec<Vec<i32>>) -> Vec<i32> {
        let n = tasks.len();
        let arrival = |index: usize| i64::from(tasks[index][0]);
        let mut arrivals: Vec<usize> = (0..n).collect();
        arrivals.sort_unstable_by_key(|&index| arrival(index));
        let (mut ready, mut order) = (BinaryHeap::new(), Vec::new());
        let (mut clock, mut seen) = (0_i64, 0); // The durations add up past 32 bits.
        while order.len() < n {
            if ready.is_empty() {
                clock = clock.max(arrival(arrivals[seen]));
            }
            while seen < n && arrival(arrivals[seen]) <= clock {
                ready.push(Reverse((tasks[arrivals[seen]][1], arrivals[seen])));
                seen += 1;
            }
            let Reverse((duration, index)) = ready.pop().unwrap();
            order.push(index as i32);
            clock += i64::from(duration);
        }
        order
    }
}
