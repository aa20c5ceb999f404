//! Splits each mixed square, in level order. O(n² log n).
//!
//! LeetCode has no Rust form of this problem, so this lists the nodes as `[isLeaf, val]`.

use std::collections::VecDeque;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Vec<Option<Vec<i32>>> {
        let mut nodes = Vec::new();
        let mut queue = VecDeque::from([Some((0, 0, grid.len()))]);
        while let Some(square) = queue.pop_front() {
            let Some((top, left, size)) = square else {
                nodes.push(None);
                continue;
            };
            let value = grid[top][left];
            let is_alike =
                |row: &Vec<i32>| row[left..left + size].iter().all(|&cell| cell == value);
            if grid[top..top + size].iter().all(is_alike) {
                nodes.push(Some(vec![1, value]));
                queue.extend([None; 4]);
            } else {
                let half = size / 2;
                nodes.push(Some(vec![0, 1]));
                for (down, across) in [(0, 0), (0, half), (half, 0), (half, half)] {
                    queue.push_back(Some((top + down, left + across, half)));
                }
            }
        }
        while nodes.last() == Some(&None) {
            nodes.pop();
        }
        nodes
    }
}
