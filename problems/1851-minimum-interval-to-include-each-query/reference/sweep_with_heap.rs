//! Answers the queries in rising order, from a heap of the intervals that have started. O(n log n + q log q).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut waiting = intervals.iter().peekable();
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);
        let mut started = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        for index in order {
            while let Some(interval) = waiting.next_if(|interval| interval[0] <= queries[index]) {
                started.push(Reverse((interval[1] - interval[0] + 1, interval[1])));
            }
            while let Some(&Reverse((size, right))) = started.peek() {
                if right >= queries[index] {
                    sizes[index] = size;
                    break;
                }
                started.pop();
            }
        }
        sizes
    }
}
