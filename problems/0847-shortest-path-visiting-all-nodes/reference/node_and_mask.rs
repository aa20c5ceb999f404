//! Searches breadth first over a node and the set covered. O(n² · 2ⁿ).

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_length(graph: Vec<Vec<i32>>) -> i32 {
        let n = graph.len();
        let mut seen = vec![vec![false; 1 << n]; n];
        let mut queue: VecDeque<_> = (0..n).map(|node| (node, 1usize << node, 0)).collect();
        while let Some((node, covered, steps)) = queue.pop_front() {
            if covered == (1 << n) - 1 {
                return steps;
            }
            for &next in &graph[node] {
                let (next, covered) = (next as usize, covered | (1 << next));
                if !seen[next][covered] {
                    seen[next][covered] = true;
                    queue.push_back((next, covered, steps + 1));
                }
            }
        }
        unreachable!("the graph is connected")
    }
}
