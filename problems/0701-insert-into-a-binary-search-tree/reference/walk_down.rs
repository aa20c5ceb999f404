//! Walk down to the empty place. O(h).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn insert_into_bst(
        root: Option<Rc<RefCell<TreeNode>>>,
        val: i32,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let leaf = Some(Rc::new(RefCell::new(TreeNode::new(val))));
        let mut next = root.clone();
        while let Some(shared) = next {
            let mut node = shared.borrow_mut();
            let link = if val < node.val {
                &mut node.left
            } else {
                &mut node.right
            };
            if link.is_none() {
                *link = leaf; // A search for val would end here.
                return root;
            }
            next = link.clone();
        }
        leaf
    }
}
