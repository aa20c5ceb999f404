//! Run Kruskal's method without each edge, and with it forced. O(e² log n).

impl Solution {
    pub fn find_critical_and_pseudo_critical_edges(n: i32, edges: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut order: Vec<usize> = (0..edges.len()).collect();
        order.sort_unstable_by_key(|&i| edges[i][2]);
        let best = Self::total(n, &edges, &order);
        let (mut critical, mut pseudo) = (Vec::new(), Vec::new());
        for (at, &index) in order.iter().enumerate() {
            let mut moved = order.clone();
            moved[..=at].rotate_right(1); // This edge is now the first.
            if Self::total(n, &edges, &moved[1..]) > best {
                critical.push(index as i32);
            } else if Self::total(n, &edges, &moved) == best {
                pseudo.push(index as i32);
            }
        }
        vec![critical, pseudo]
    }

    /// The weight of the tree that Kruskal's method builds from these edges, in this order.
    fn total(n: i32, edges: &[Vec<i32>], indices: &[usize]) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let (mut weight, mut groups) = (0, n);
        for &i in indices {
            let [a, b] = [0, 1].map(|end| Self::find(&mut parent, edges[i][end] as usize));
            if a != b {
                parent[a] = b;
                weight += edges[i][2];
                groups -= 1;
            }
        }
        if groups == 1 { weight } else { i32::MAX }
    }

    fn find(parent: &mut [usize], node: usize) -> usize {
        if parent[node] != node {
            parent[node] = Self::find(parent, parent[node]);
        }
        parent[node]
    }
}
