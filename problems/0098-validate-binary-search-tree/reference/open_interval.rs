//! Confines each subtree to the interval that its ancestors allow. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn within(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    low < value
        && value < high
        && within(&node.left, low, value)
        && within(&node.right, value, high)
}

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        within(&root, i64::MIN, i64::MAX)
    }
}
