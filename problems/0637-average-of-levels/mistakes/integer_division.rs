//! verdict: wrong_answer
//! hint: an average need not be a whole number, so avoid integer division

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let sum: i64 = level.iter().map(|node| i64::from(node.borrow().val)).sum();
            means.push((sum / level.len() as i64) as f64);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        means
    }
}
