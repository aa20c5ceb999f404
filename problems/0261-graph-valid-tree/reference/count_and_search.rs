//! Count the edges, and check that they connect. O(V + E).

use std::collections::HashSet;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        if edges.len() != n - 1 {
            return false;
        }
        let mut neighbours = vec![Vec::new(); n];
        for edge in &edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let (mut seen, mut stack) = (HashSet::from([0]), vec![0]);
        while let Some(node) = stack.pop() {
            for &other in &neighbours[node] {
                if seen.insert(other) {
                    stack.push(other);
                }
            }
        }
        seen.len() == n // With n - 1 edges, being connected rules out a cycle.
    }
}
