//! Chooses a side at each node. O(h).

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

impl Solution {
    pub fn search_bst(
        mut root: Option<Rc<RefCell<TreeNode>>>,
        val: i32,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        while let Some(node) = root.clone() {
            let node = node.borrow();
            match val.cmp(&node.val) {
                Ordering::Less => root = node.left.clone(),
                Ordering::Greater => root = node.right.clone(),
                Ordering::Equal => break,
            }
        }
        root
    }
}
