//! Checks that there are n - 1 edges and that none closes a cycle. O(n log n).

fn root(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut parents: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let first = root(&mut parents, edge[0] as usize);
            let second = root(&mut parents, edge[1] as usize);
            if first == second {
                return false;
            }
            parents[first] = second;
        }
        edges.len() == parents.len() - 1
    }
}
