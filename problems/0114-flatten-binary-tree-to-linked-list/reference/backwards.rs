//! Puts each subtree's chain in front of what follows it. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn chain(tree: Tree, rest: Tree) -> Tree {
    let Some(top) = tree else { return rest };
    let mut node = top.borrow_mut();
    let after_left = chain(node.right.take(), rest);
    node.right = chain(node.left.take(), after_left);
    drop(node);
    Some(top)
}

impl Solution {
    pub fn flatten(root: &mut Tree) {
        *root = chain(root.take(), None);
    }
}
