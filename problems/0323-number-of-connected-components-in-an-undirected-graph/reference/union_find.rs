//! Lowers the count for each edge that joins two groups. O(E log V).

fn root(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parents: Vec<usize> = (0..n as usize).collect();
        let mut components = n;
        for edge in &edges {
            let first = root(&mut parents, edge[0] as usize);
            let second = root(&mut parents, edge[1] as usize);
            if first != second {
                parents[first] = second;
                components -= 1;
            }
        }
        components
    }
}
