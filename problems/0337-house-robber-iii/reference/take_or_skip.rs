//! Return two totals from each subtree. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (taken, skipped) = Self::best(&root);
        taken.max(skipped)
    }

    /// The most with the root taken, and the most with it skipped.
    fn best(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i32, i32) {
        let Some(node) = tree else { return (0, 0) };
        let node = node.borrow();
        let (left, right) = (Self::best(&node.left), Self::best(&node.right));
        (
            node.val + left.1 + right.1,
            left.0.max(left.1) + right.0.max(right.1),
        )
    }
}
