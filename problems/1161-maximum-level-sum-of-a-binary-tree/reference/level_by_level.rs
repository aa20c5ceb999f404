//! Adds up one level at a time. O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn max_level_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut queue = VecDeque::from_iter(root);
        let (mut depth, mut best_depth, mut best_sum) = (1, 1, i32::MIN);
        while let width @ 1.. = queue.len() {
            let mut sum = 0;
            for _ in 0..width {
                let node = queue.pop_front().expect("the level is in the queue");
                let node = node.borrow();
                sum += node.val;
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            if sum > best_sum {
                (best_depth, best_sum) = (depth, sum);
            }
            depth += 1;
        }
        best_depth
    }
}
