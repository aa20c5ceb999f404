//! Splice each left subtree in before the right one. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn flatten(root: &mut Option<Rc<RefCell<TreeNode>>>) {
        let mut current = root.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                let mut last = Rc::clone(&left);
                loop {
                    let Some(next) = last.borrow().right.clone() else {
                        break;
                    };
                    last = next;
                }
                // The right subtree follows the whole of the left one.
                last.borrow_mut().right = node.right.take();
                node.right = Some(left);
            }
            current = node.right.clone();
        }
    }
}
