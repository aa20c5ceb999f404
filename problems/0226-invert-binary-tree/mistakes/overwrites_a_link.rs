//! verdict: wrong_answer
//! hint: save a link before you overwrite it

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut stack = Vec::from_iter(root.clone());
        while let Some(node) = stack.pop() {
            let node = &mut *node.borrow_mut();
            node.left = node.right.clone();
            node.right = None;
            stack.extend(node.left.clone());
            stack.extend(node.right.clone());
        }
        root
    }
}
