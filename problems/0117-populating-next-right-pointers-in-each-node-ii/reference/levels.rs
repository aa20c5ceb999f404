//! Lists the levels, each with a gap after it. O(n).
//!
//! LeetCode has no Rust form of this problem, so this gives what the links should spell out.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn connect(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Option<i32>> {
        let mut values = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let mut below = Vec::new();
            for node in level {
                let node = node.borrow();
                values.push(Some(node.val));
                below.extend(node.left.clone());
                below.extend(node.right.clone());
            }
            values.push(None);
            level = below;
        }
        values
    }
}
