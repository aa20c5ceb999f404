//! Count the trees of each size. O(n²).

impl Solution {
    pub fn num_trees(n: i32) -> i32 {
        let mut trees = vec![1]; // There is one empty tree.
        for size in 1..=n as usize {
            trees.push(
                (0..size)
                    .map(|left| trees[left] * trees[size - 1 - left])
                    .sum(),
            );
        }
        trees[n as usize]
    }
}
