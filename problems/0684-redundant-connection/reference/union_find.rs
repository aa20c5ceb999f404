//! Returns the first edge whose ends are already connected. O(n log n).

fn root(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parents: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let first = root(&mut parents, edge[0] as usize);
            let second = root(&mut parents, edge[1] as usize);
            if first == second {
                return edge;
            }
            parents[first] = second;
        }
        unreachable!("n edges on n nodes make a cycle")
    }
}
