//! Returns a height only for a balanced subtree. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn balanced_height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<u32> {
    let Some(node) = tree else { return Some(0) };
    let left = balanced_height(&node.borrow().left)?;
    let right = balanced_height(&node.borrow().right)?;
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        balanced_height(&root).is_some()
    }
}
