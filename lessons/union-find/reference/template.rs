impl Solution {
    pub fn count_groups(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]]; // Halve the path for next time.
                node = parent[node];
            }
            node
        }
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut groups = n;
        for edge in edges {
            let root_a = find(&mut parent, edge[0] as usize);
            let root_b = find(&mut parent, edge[1] as usize);
            if root_a != root_b {
                parent[root_b] = root_a; // Link the roots, and not the nodes.
                groups -= 1;
            }
        }
        groups
    }
}
