//! Files each value under its depth, then averages. O(n).

use std::cell::RefCell;
use std::rc::Rc;

fn visit(node: &Option<Rc<RefCell<TreeNode>>>, depth: usize, levels: &mut Vec<Vec<i32>>) {
    let Some(node) = node else { return };
    if depth == levels.len() {
        levels.push(Vec::new());
    }
    levels[depth].push(node.borrow().val);
    visit(&node.borrow().left, depth + 1, levels);
    visit(&node.borrow().right, depth + 1, levels);
}

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut levels = Vec::new();
        visit(&root, 0, &mut levels);
        levels
            .iter()
            .map(|level| level.iter().map(|&val| f64::from(val)).sum::<f64>() / level.len() as f64)
            .collect()
    }
}
