//! Remove the leaves, layer by layer. O(n).

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1]);
            neighbours[edge[1] as usize].push(edge[0]);
        }
        let mut degree: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let mut leaves: Vec<i32> = (0..n).filter(|&node| degree[node as usize] <= 1).collect();
        let mut remaining = n as usize;
        // A tree has one centre or two.
        while remaining > 2 {
            remaining -= leaves.len();
            for leaf in std::mem::take(&mut leaves) {
                for &other in &neighbours[leaf as usize] {
                    degree[other as usize] -= 1;
                    if degree[other as usize] == 1 {
                        leaves.push(other);
                    }
                }
            }
        }
        leaves
    }
}
