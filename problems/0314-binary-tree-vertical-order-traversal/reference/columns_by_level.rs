//! Go level by level, adding each node to its column. O(n).

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn vertical_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut columns: BTreeMap<i32, Vec<i32>> = BTreeMap::new();
        let mut queue = VecDeque::from_iter(root.map(|node| (node, 0)));
        // Top down and left to right, as each column wants.
        while let Some((node, col)) = queue.pop_front() {
            let node = node.borrow();
            columns.entry(col).or_default().push(node.val);
            queue.extend(node.left.clone().map(|child| (child, col - 1)));
            queue.extend(node.right.clone().map(|child| (child, col + 1)));
        }
        columns.into_values().collect()
    }
}
