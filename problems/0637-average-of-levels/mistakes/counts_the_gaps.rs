//! verdict: wrong_answer
//! hint: divide by the number of nodes on the level, not by the size of a full level

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn average_of_levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<f64> {
        let mut means = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            let sum: i64 = level.iter().map(|node| i64::from(node.borrow().val)).sum();
            means.push(sum as f64 / 2f64.powi(means.len().min(60) as i32));
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        means
    }
}
