//! verdict: wrong_answer
//! hint: -1 can be a value, so it cannot mark a gap

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut values = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            values.push(
                level
                    .iter()
                    .map(|node| node.borrow().val)
                    .filter(|&val| val != -1)
                    .collect(),
            );
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        values
    }
}
