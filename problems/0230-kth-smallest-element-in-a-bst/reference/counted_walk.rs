//! Counts down through an inorder walk. O(h + k).

use std::cell::RefCell;
use std::rc::Rc;

fn find(tree: &Option<Rc<RefCell<TreeNode>>>, remaining: &mut i32) -> Option<i32> {
    let node = tree.as_ref()?.borrow();
    if let Some(value) = find(&node.left, remaining) {
        return Some(value);
    }
    *remaining -= 1;
    if *remaining == 0 {
        return Some(node.val);
    }
    find(&node.right, remaining)
}

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, mut k: i32) -> i32 {
        find(&root, &mut k).expect("the tree has at least k nodes")
    }
}
