//! Returns each subtree's height and diameter together. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn measure(tree: &Option<Rc<RefCell<TreeNode>>>) -> (i32, i32) {
    let Some(node) = tree else { return (0, 0) };
    let (left, within_left) = measure(&node.borrow().left);
    let (right, within_right) = measure(&node.borrow().right);
    (
        1 + left.max(right),
        (left + right).max(within_left).max(within_right),
    )
}

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        measure(&root).1
    }
}
