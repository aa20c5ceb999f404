//! Lists each tree's leaves, depth first. O(m + n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn collect(tree: &Tree, leaves: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if node.left.is_none() && node.right.is_none() {
        leaves.push(node.val);
    }
    collect(&node.left, leaves);
    collect(&node.right, leaves);
}

impl Solution {
    pub fn leaf_similar(root1: Tree, root2: Tree) -> bool {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        collect(&root1, &mut first);
        collect(&root2, &mut second);
        first == second
    }
}
