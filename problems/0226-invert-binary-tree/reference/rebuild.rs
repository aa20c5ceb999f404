//! Builds the mirror image as a new tree. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let root = root?;
        let old = root.borrow();
        let (left, right) = (
            Self::invert_tree(old.right.clone()),
            Self::invert_tree(old.left.clone()),
        );
        Some(Rc::new(RefCell::new(TreeNode {
            val: old.val,
            left,
            right,
        })))
    }
}
