//! Returns the best downward path and the best path of each subtree. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn best(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i32, i32) {
    let Some(node) = tree else {
        return (0, i32::MIN);
    };
    let node = node.borrow();
    let (left, within_left) = best(&node.left);
    let (right, within_right) = best(&node.right);
    let downward = (node.val + left.max(right)).max(0);
    (
        downward,
        (node.val + left + right).max(within_left).max(within_right),
    )
}

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        best(&root).1
    }
}
