//! Record the parents, then spread from the target. O(n).

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

type Link = Rc<RefCell<TreeNode>>;

/// The values are distinct, so they serve as keys.
fn record(node: &Link, parent: &mut HashMap<i32, Link>) {
    let inner = node.borrow();
    for child in [&inner.left, &inner.right].into_iter().flatten() {
        parent.insert(child.borrow().val, Rc::clone(node));
        record(child, parent);
    }
}

impl Solution {
    pub fn distance_k(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: Option<Rc<RefCell<TreeNode>>>,
        mut k: i32,
    ) -> Vec<i32> {
        let (root, target) = (root.unwrap(), target.unwrap());
        let mut parent = HashMap::new();
        record(&root, &mut parent);
        let mut seen = HashSet::from([target.borrow().val]);
        let mut frontier = vec![target];
        while k > 0 && !frontier.is_empty() {
            let mut reached = Vec::new();
            for node in &frontier {
                let node = node.borrow();
                let around = [
                    node.left.as_ref(),
                    node.right.as_ref(),
                    parent.get(&node.val),
                ];
                for other in around.into_iter().flatten() {
                    // Never go back towards the target.
                    if seen.insert(other.borrow().val) {
                        reached.push(Rc::clone(other));
                    }
                }
            }
            frontier = reached;
            k -= 1;
        }
        frontier.iter().map(|node| node.borrow().val).collect()
    }
}
