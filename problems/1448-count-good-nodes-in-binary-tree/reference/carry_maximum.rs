//! Passes the largest value so far down each path. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn count(tree: &Option<Rc<RefCell<TreeNode>>>, highest: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let highest = highest.max(node.val);
    i32::from(node.val == highest) + count(&node.left, highest) + count(&node.right, highest)
}

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }
}
