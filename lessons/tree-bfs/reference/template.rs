use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn level_sums(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut sums = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while !queue.is_empty() {
            let mut total = 0;
            // The queue holds exactly one level now.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                total += node.val;
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            sums.push(total);
        }
        sums
    }
}
