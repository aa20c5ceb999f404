use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn ceiling(mut root: Option<Rc<RefCell<TreeNode>>>, target: i32) -> i32 {
        let mut best = -1;
        while let Some(node) = root {
            let node = node.borrow();
            if node.val >= target {
                best = node.val; // It will do, but a smaller one may lie on the left.
                root = node.left.clone();
            } else {
                root = node.right.clone();
            }
        }
        best
    }
}
