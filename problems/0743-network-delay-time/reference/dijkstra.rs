//! Settles the nodes in order of arrival. O(E log E).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize];
        for link in &times {
            links[link[0] as usize - 1].push((link[1] as usize - 1, link[2]));
        }
        let mut arrivals = vec![i32::MAX; n as usize];
        arrivals[k as usize - 1] = 0;
        let mut pending = BinaryHeap::from([Reverse((0, k as usize - 1))]);
        while let Some(Reverse((time, node))) = pending.pop() {
            if time > arrivals[node] {
                continue;
            }
            for &(next, delay) in &links[node] {
                if time + delay < arrivals[next] {
                    arrivals[next] = time + delay;
                    pending.push(Reverse((time + delay, next)));
                }
            }
        }
        arrivals
            .into_iter()
            .max()
            .filter(|&last| last < i32::MAX)
            .unwrap_or(-1)
    }
}
