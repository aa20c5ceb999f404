//! verdict: wrong_answer
//! hint: the product of two differences does not fit 32 bits

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let mut node = root.clone()?;
        loop {
            let value = node.borrow().val;
            let same_side = (value - p) * (value - q) > 0;
            let child = if same_side && p < value {
                node.borrow().left.clone()
            } else if same_side {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}
