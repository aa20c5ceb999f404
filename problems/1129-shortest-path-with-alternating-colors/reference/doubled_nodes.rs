//! Searches breadth first over a node and the colour due next. O(n + e).

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_alternating_paths(
        n: i32,
        red_edges: Vec<Vec<i32>>,
        blue_edges: Vec<Vec<i32>>,
    ) -> Vec<i32> {
        let n = n as usize;
        let mut onward = vec![[Vec::new(), Vec::new()]; n];
        for (colour, edges) in [red_edges, blue_edges].iter().enumerate() {
            for edge in edges {
                onward[edge[0] as usize][colour].push(edge[1] as usize);
            }
        }
        let mut answer = vec![-1; n];
        let mut seen = vec![[false; 2]; n];
        seen[0] = [true; 2];
        let mut queue = VecDeque::from([(0, 0, 0), (0, 1, 0)]);
        while let Some((node, colour, steps)) = queue.pop_front() {
            if answer[node] < 0 {
                answer[node] = steps;
            }
            for &next in &onward[node][colour] {
                if !seen[next][1 - colour] {
                    seen[next][1 - colour] = true;
                    queue.push_back((next, 1 - colour, steps + 1));
                }
            }
        }
        answer
    }
}
