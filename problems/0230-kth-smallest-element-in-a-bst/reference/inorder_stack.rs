//! An inorder traversal that stops early. O(h + k).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, mut k: i32) -> i32 {
        let mut stack = Vec::new();
        let mut current = root;
        loop {
            while let Some(node) = current {
                current = node.borrow().left.clone();
                stack.push(node);
            }
            let node = stack.pop().unwrap(); // The smallest that has not been counted.
            k -= 1;
            if k == 0 {
                return node.borrow().val;
            }
            current = node.borrow().right.clone();
        }
    }
}
