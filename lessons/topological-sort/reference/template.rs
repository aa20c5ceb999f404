impl Solution {
    pub fn count_orderable(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let n = n as usize;
        let (mut followers, mut in_degree) = (vec![Vec::new(); n], vec![0; n]);
        for edge in edges {
            followers[edge[0] as usize].push(edge[1] as usize);
            in_degree[edge[1] as usize] += 1;
        }
        let mut order: Vec<usize> = (0..n).filter(|&node| in_degree[node] == 0).collect();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for &follower in &followers[node] {
                in_degree[follower] -= 1;
                if in_degree[follower] == 0 {
                    order.push(follower);
                }
            }
        }
        order.len() as i32 // Fewer than n means a cycle.
    }
}
