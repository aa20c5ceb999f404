//! Compares the tree at each node with the one sought. O(nm).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn same(first: &Tree, second: &Tree) -> bool {
    let (Some(first), Some(second)) = (first, second) else {
        return first.is_none() && second.is_none();
    };
    let (first, second) = (first.borrow(), second.borrow());
    first.val == second.val && same(&first.left, &second.left) && same(&first.right, &second.right)
}

fn contains(tree: &Tree, sought: &Tree) -> bool {
    let Some(node) = tree else { return false };
    same(tree, sought)
        || contains(&node.borrow().left, sought)
        || contains(&node.borrow().right, sought)
}

impl Solution {
    pub fn is_subtree(
        root: Option<Rc<RefCell<TreeNode>>>,
        sub_root: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        contains(&root, &sub_root)
    }
}
