use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn cheapest(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut roads = vec![Vec::new(); n as usize];
        for edge in edges {
            roads[edge[0] as usize].push((edge[1] as usize, edge[2]));
        }
        let mut best = vec![-1; n as usize];
        let mut heap = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, node))) = heap.pop() {
            if best[node] >= 0 {
                continue; // A route that was no dearer has settled it.
            }
            best[node] = cost;
            for &(other, weight) in &roads[node] {
                heap.push(Reverse((cost + weight, other)));
            }
        }
        best
    }
}
