//! verdict: wrong_answer
//! hint: a node with one child must change sides too

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut stack = Vec::from_iter(root.clone());
        while let Some(node) = stack.pop() {
            let node = &mut *node.borrow_mut();
            if node.left.is_some() && node.right.is_some() {
                std::mem::swap(&mut node.left, &mut node.right);
            }
            stack.extend(node.left.clone());
            stack.extend(node.right.clone());
        }
        root
    }
}
