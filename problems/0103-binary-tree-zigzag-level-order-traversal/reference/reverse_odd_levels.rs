//! Lists the levels, reversing every second one. O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn zigzag_level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows: Vec<Vec<i32>> = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while let width @ 1.. = queue.len() {
            let mut values = Vec::with_capacity(width);
            for _ in 0..width {
                let node = queue.pop_front().expect("the level is in the queue");
                let node = node.borrow();
                values.push(node.val);
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            if rows.len() % 2 == 1 {
                values.reverse();
            }
            rows.push(values);
        }
        rows
    }
}
