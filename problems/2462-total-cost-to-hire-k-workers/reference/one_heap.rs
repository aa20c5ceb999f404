//! Keeps both groups in one heap, and refills from the side that was hired from. O((k + c) log c).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let mut middle = costs.into_iter().enumerate();
        let mut pool = BinaryHeap::new();
        let entry = |(index, cost): (usize, i32), at_front: bool| Reverse((cost, index, at_front));
        for _ in 0..candidates {
            pool.extend(middle.next().map(|worker| entry(worker, true)));
            pool.extend(middle.next_back().map(|worker| entry(worker, false)));
        }
        let mut total = 0;
        for _ in 0..k {
            let Reverse((cost, _, at_front)) = pool.pop().unwrap();
            total += i64::from(cost);
            let next = if at_front {
                middle.next()
            } else {
                middle.next_back()
            };
            pool.extend(next.map(|worker| entry(worker, at_front)));
        }
        total
    }
}
