//! verdict: wrong_answer
//! hint: queue the left child before the right

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut values = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            values.push(level.iter().map(|node| node.borrow().val).collect());
            level = level
                .iter()
                .flat_map(|node| [node.borrow().right.clone(), node.borrow().left.clone()])
                .flatten()
                .collect();
        }
        values
    }
}
