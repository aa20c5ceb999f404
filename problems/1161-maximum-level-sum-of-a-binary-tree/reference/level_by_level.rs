//! Adds up one level at a time. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut level: Vec<_> = root.into_iter().collect();
        let (mut depth, mut best_depth, mut best_sum) = (1, 1, i32::MIN);
        while !level.is_empty() {
            let sum = level.iter().map(|node| node.borrow().val).sum();
            if sum > best_sum {
                (best_depth, best_sum) = (depth, sum);
            }
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
            depth += 1;
        }
        best_depth
    }
}
