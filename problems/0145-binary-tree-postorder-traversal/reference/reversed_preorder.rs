//! Visit node, right, left, and reverse the result. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn postorder_traversal(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let (mut values, mut stack) = (Vec::new(), Vec::from_iter(root));
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            values.push(node.val);
            stack.extend(node.left.clone());
            stack.extend(node.right.clone()); // The right is popped first.
        }
        values.reverse();
        values
    }
}
