//! verdict: wrong_answer
//! hint: the sum of a level can overflow 32 bits

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let sum: i32 = level.iter().map(|node| node.borrow().val).sum();
            means.push(sum as f64 / level.len() as f64);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        means
    }
}
