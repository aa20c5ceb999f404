//! Skip the subtrees that lie outside the range. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn range_sum_bst(root: Option<Rc<RefCell<TreeNode>>>, low: i32, high: i32) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        let sum = |child: &Option<_>| Self::range_sum_bst(child.clone(), low, high);
        // A node outside the range takes one whole subtree with it.
        match node.val {
            value if value < low => sum(&node.right),
            value if value > high => sum(&node.left),
            value => value + sum(&node.left) + sum(&node.right),
        }
    }
}
