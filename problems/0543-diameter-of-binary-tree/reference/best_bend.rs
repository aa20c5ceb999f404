//! Return the height, and record the path. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn height(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let left = height(&node.borrow().left, best);
    let right = height(&node.borrow().right, best);
    *best = (*best).max(left + right); // The longest path that bends here.
    1 + left.max(right)
}

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = 0;
        height(&root, &mut best);
        best
    }
}
