//! Passes down the zigzags that end with a left step and with a right step. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn longest(tree: &Tree, by_left: i32, by_right: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let below = longest(&node.left, by_right + 1, 0).max(longest(&node.right, 0, by_left + 1));
    below.max(by_left).max(by_right)
}

impl Solution {
    pub fn longest_zig_zag(root: Tree) -> i32 {
        longest(&root, 0, 0)
    }
}
