//! Each subtree reports a target, or the answer once it has both. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn search(tree: &Tree, targets: [i32; 2]) -> Tree {
    let node = tree.as_ref()?.borrow();
    if targets.contains(&node.val) {
        return tree.clone();
    }
    match (search(&node.left, targets), search(&node.right, targets)) {
        (Some(_), Some(_)) => tree.clone(),
        (left, right) => left.or(right),
    }
}

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let targets = [p?.borrow().val, q?.borrow().val];
        search(&root, targets)
    }
}
