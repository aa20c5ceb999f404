//! Keep one path, and undo each step. O(n·h).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::visit(&root, target_sum, &mut Vec::new(), &mut found);
        found
    }

    fn visit(tree: &Tree, needed: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        let Some(node) = tree else { return };
        let node = node.borrow();
        path.push(node.val);
        if needed == node.val && node.left.is_none() && node.right.is_none() {
            found.push(path.clone());
        }
        Self::visit(&node.left, needed - node.val, path, found);
        Self::visit(&node.right, needed - node.val, path, found);
        path.pop(); // Leave the path as it was found.
    }
}
