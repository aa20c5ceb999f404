//! Compares outer children with outer, and inner with inner. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn are_mirrored(a: &Tree, b: &Tree) -> bool {
    let (Some(a), Some(b)) = (a, b) else {
        return a.is_none() && b.is_none();
    };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && are_mirrored(&a.left, &b.right) && are_mirrored(&a.right, &b.left)
}

impl Solution {
    pub fn is_symmetric(root: Tree) -> bool {
        root.is_none_or(|top| are_mirrored(&top.borrow().left, &top.borrow().right))
    }
}
