use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn heaviest_path(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(root) = root else {
            return 0; // The base case.
        };
        let node = root.borrow();
        // Cloning an `Rc` copies a pointer, and not the subtree.
        let left = Self::heaviest_path(node.left.clone());
        let right = Self::heaviest_path(node.right.clone());
        node.val + left.max(right)
    }
}
