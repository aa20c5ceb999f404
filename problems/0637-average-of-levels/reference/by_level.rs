//! Averages one level at a time. O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while let width @ 1.. = queue.len() {
            let mut sum = 0;
            for _ in 0..width {
                let node = queue.pop_front().expect("the level is in the queue");
                let node = node.borrow();
                sum += i64::from(node.val);
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            means.push(sum as f64 / width as f64);
        }
        means
    }
}
