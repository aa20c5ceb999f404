//! A heap for each end. O((n + k) log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let mut middle = costs.into_iter(); // The workers who are in neither heap.
        let (mut front, mut back) = (BinaryHeap::new(), BinaryHeap::new());
        let room = |group: &BinaryHeap<Reverse<i32>>| candidates as usize - group.len();
        let cheapest =
            |group: &BinaryHeap<Reverse<i32>>| group.peek().map_or(i32::MAX, |top| top.0);
        let mut total = 0;
        for _ in 0..k {
            front.extend(middle.by_ref().take(room(&front)).map(Reverse));
            back.extend(middle.by_ref().rev().take(room(&back)).map(Reverse));
            // The front wins a tie.
            let group = if cheapest(&front) <= cheapest(&back) {
                &mut front
            } else {
                &mut back
            };
            total += i64::from(group.pop().expect("a worker is left").0);
        }
        total
    }
}
