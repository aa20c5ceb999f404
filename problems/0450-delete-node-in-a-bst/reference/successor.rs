//! Replaces a node that has two children with its successor. O(h).

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

fn smallest(node: &Rc<RefCell<TreeNode>>) -> i32 {
    let node = node.borrow();
    node.left.as_ref().map_or(node.val, smallest)
}

impl Solution {
    pub fn delete_node(
        root: Option<Rc<RefCell<TreeNode>>>,
        key: i32,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let top = root?;
        let mut node = top.borrow_mut();
        match key.cmp(&node.val) {
            Ordering::Less => node.left = Self::delete_node(node.left.take(), key),
            Ordering::Greater => node.right = Self::delete_node(node.right.take(), key),
            Ordering::Equal => {
                let (Some(_), Some(right)) = (&node.left, &node.right) else {
                    return node.left.take().or(node.right.take());
                };
                node.val = smallest(right);
                node.right = Self::delete_node(node.right.take(), node.val);
            }
        }
        drop(node);
        Some(top)
    }
}
