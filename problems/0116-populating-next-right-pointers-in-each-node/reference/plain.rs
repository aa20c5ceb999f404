use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    //! LeetCode has no Rust form, so this lists the levels, with a gap after each.

    pub fn connect(root: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>) -> Vec<Option<i32>> {
        let (mut level, mut values) = (Vec::from_iter(root), Vec::new());
        while !level.is_empty() {
            for node in std::mem::take(&mut level) {
                let node = node.borrow();
                values.push(Some(node.val));
                level.extend(node.left.iter().chain(&node.right).cloned());
            }
            values.push(None);
        }
        values
    }
}
