//! verdict: wrong_answer
//! hint: compare one side's left child with the other side's right

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn are_mirrored(a: &Tree, b: &Tree) -> bool {
    let (Some(a), Some(b)) = (a, b) else {
        return a.is_none() && b.is_none();
    };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && are_mirrored(&a.left, &b.left) && are_mirrored(&a.right, &b.right)
}

impl Solution {
    pub fn is_symmetric(root: Tree) -> bool {
        root.is_none_or(|top| are_mirrored(&top.borrow().left, &top.borrow().right))
    }
}
