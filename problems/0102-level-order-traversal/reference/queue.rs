//! Take one level at a time off a queue. O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while !queue.is_empty() {
            let mut values = Vec::new();
            // The queue holds exactly one level now.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                values.push(node.val);
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            levels.push(values);
        }
        levels
    }
}
