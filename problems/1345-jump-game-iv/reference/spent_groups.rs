//! Searches breadth first, using each value's group once. O(n).

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (at, &value) in arr.iter().enumerate() {
            groups.entry(value).or_default().push(at);
        }
        let mut jumps = vec![-1; arr.len()];
        jumps[0] = 0;
        let mut queue = VecDeque::from([0]);
        while let Some(at) = queue.pop_front() {
            let alike = groups.remove(&arr[at]).unwrap_or_default();
            for next in alike.into_iter().chain([at + 1, at.wrapping_sub(1)]) {
                if next < arr.len() && jumps[next] < 0 {
                    jumps[next] = jumps[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        jumps[arr.len() - 1]
    }
}
