//! Return one branch, and record both. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn branch(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = branch(&node.left, best).max(0); // A negative branch is left out.
    let right = branch(&node.right, best).max(0);
    *best = (*best).max(node.val + left + right);
    node.val + left.max(right) // The parent can extend only one side.
}

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        branch(&root, &mut best);
        best
    }
}
