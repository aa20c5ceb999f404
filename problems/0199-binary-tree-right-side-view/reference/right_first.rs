//! Records the first node met at each depth, going right first. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == view.len() {
        view.push(node.val);
    }
    visit(&node.right, depth + 1, view);
    visit(&node.left, depth + 1, view);
}

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        visit(&root, 0, &mut view);
        view
    }
}
