//! Turns the tree into a graph, and spreads from the target. O(n + k).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn link(tree: &Tree, parent: Option<i32>, neighbours: &mut HashMap<i32, Vec<i32>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    neighbours.insert(node.val, Vec::from_iter(parent));
    if let Some(parent) = parent {
        neighbours.entry(parent).or_default().push(node.val);
    }
    link(&node.left, Some(node.val), neighbours);
    link(&node.right, Some(node.val), neighbours);
}

impl Solution {
    pub fn distance_k(root: Tree, target: Tree, k: i32) -> Vec<i32> {
        let mut neighbours = HashMap::new();
        link(&root, None, &mut neighbours);
        let mut frontier = Vec::from_iter(target.map(|node| node.borrow().val));
        for _ in 0..k {
            // A node leaves the map as it is visited.
            let reached = frontier.iter().flat_map(|value| neighbours.remove(value));
            frontier = reached.flatten().collect();
            frontier.retain(|value| neighbours.contains_key(value));
        }
        frontier
    }
}
