//! Prune the children, and then look at the node. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn remove_leaf_nodes(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: i32,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        root.filter(|node| {
            let mut node = node.borrow_mut();
            node.left = Self::remove_leaf_nodes(node.left.take(), target);
            node.right = Self::remove_leaf_nodes(node.right.take(), target);
            // Only now is it known whether this is a leaf.
            node.left.is_some() || node.right.is_some() || node.val != target
        })
    }
}
