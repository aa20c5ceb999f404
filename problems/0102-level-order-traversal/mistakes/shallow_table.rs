//! verdict: wrong_answer
//! hint: a tree can be one path of 2000 nodes, with as many levels

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut values = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() && values.len() < 1024 {
            values.push(level.iter().map(|node| node.borrow().val).collect());
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        values
    }
}
