use std::collections::HashSet;

impl Solution {
    pub fn count_reachable(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        fn visit(node: usize, neighbours: &[Vec<usize>], seen: &mut HashSet<usize>) {
            seen.insert(node); // Mark it before going on, or a cycle would never end.
            for &other in &neighbours[node] {
                if !seen.contains(&other) {
                    visit(other, neighbours, seen);
                }
            }
        }
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut seen = HashSet::new();
        visit(0, &neighbours, &mut seen);
        seen.len() as i32
    }
}
