//! Counts the full subtree by formula, and enters the other. O(log² n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn height(tree: &Tree) -> u32 {
    tree.as_ref()
        .map_or(0, |node| 1 + height(&node.borrow().left))
}

impl Solution {
    pub fn count_nodes(root: Tree) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let right = height(&node.right);
        let unfinished = if height(&node.left) == right {
            &node.right
        } else {
            &node.left
        };
        (1 << right) + Self::count_nodes(unfinished.clone())
    }
}
