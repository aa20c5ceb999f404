//! verdict: wrong_answer
//! hint: both subtrees must be inverted

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut stack = Vec::from_iter(root.clone());
        while let Some(node) = stack.pop() {
            let node = &mut *node.borrow_mut();
            std::mem::swap(&mut node.left, &mut node.right);
            stack.extend(node.left.clone());
        }
        root
    }
}
