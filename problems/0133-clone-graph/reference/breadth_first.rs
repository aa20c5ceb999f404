//! Copies each node's edges as a search reaches it. O(V + E).
//!
//! LeetCode has no Rust form of this problem, so this works on the adjacency lists.

use std::collections::VecDeque;

impl Solution {
    pub fn clone_graph(adj_list: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut copies: Vec<Option<Vec<i32>>> = vec![None; adj_list.len()];
        let mut queue = VecDeque::new();
        if !adj_list.is_empty() {
            queue.push_back(0);
        }
        while let Some(node) = queue.pop_front() {
            if copies[node].is_none() {
                queue.extend(adj_list[node].iter().map(|&value| value as usize - 1));
                copies[node] = Some(adj_list[node].clone());
            }
        }
        copies.into_iter().flatten().collect()
    }
}
