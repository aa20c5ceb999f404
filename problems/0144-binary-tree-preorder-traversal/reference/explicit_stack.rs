//! A stack of the subtrees still to visit. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn preorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut values, mut stack) = (Vec::new(), Vec::from_iter(root));
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            values.push(node.val);
            // The left is pushed last, so it is popped first.
            stack.extend(node.right.clone());
            stack.extend(node.left.clone());
        }
        values
    }
}
