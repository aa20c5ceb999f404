//! verdict: wrong_answer
//! hint: children with equal values can still have different subtrees

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut stack = Vec::from_iter(root.clone());
        while let Some(node) = stack.pop() {
            let node = &mut *node.borrow_mut();
            if node.left.as_ref().map(|child| child.borrow().val)
                != node.right.as_ref().map(|child| child.borrow().val)
            {
                std::mem::swap(&mut node.left, &mut node.right);
            }
            stack.extend(node.left.clone());
            stack.extend(node.right.clone());
        }
        root
    }
}
