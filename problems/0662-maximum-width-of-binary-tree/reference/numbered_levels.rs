//! Number the places, and go level by level. O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut level = Vec::from_iter(root.map(|node| (node, 0_i64)));
        let mut widest = 0;
        while let Some(&(_, first)) = level.first() {
            for (node, place) in std::mem::take(&mut level) {
                let place = place - first; // Shifted, so that the numbers stay small.
                widest = widest.max(i32::try_from(place + 1).expect("the answer fits"));
                let node = node.borrow();
                level.extend(node.left.clone().map(|child| (child, 2 * place)));
                level.extend(node.right.clone().map(|child| (child, 2 * place + 1)));
            }
        }
        widest
    }
}
