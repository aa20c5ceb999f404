//! Copies the rows. O(n).
//!
//! LeetCode has no Rust form of this problem. Where links are indexes, as here, they mean the same
//! in the copy, so the map that the Python reference builds is not needed.

impl Solution {
    pub fn copy_random_list(head: Vec<Vec<Option<i32>>>) -> Vec<Vec<Option<i32>>> {
        head.iter().map(|node| vec![node[0], node[1]]).collect()
    }
}
