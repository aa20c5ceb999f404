//! verdict: wrong_answer
//! hint: the smallest value has nothing before it

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn visit(tree: &Tree, previous: &mut Option<i32>, least: &mut i32) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    visit(&node.left, previous, least);
    if let Some(before) = previous.replace(node.val) {
        *least = (*least).min(node.val - before);
    }
    visit(&node.right, previous, least);
}

impl Solution {
    pub fn get_minimum_difference(root: Tree) -> i32 {
        let mut least = i32::MAX;
        visit(&root, &mut Some(0), &mut least);
        least
    }
}
