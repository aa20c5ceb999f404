//! Find where the inorder sequence falls. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Shared = Rc<RefCell<TreeNode>>;

impl Solution {
    pub fn recover_tree(root: &mut Option<Shared>) {
        let mut fallen = Vec::new(); // Both sides of each fall. There is one fall, or two.
        Self::visit(root, &mut None, &mut fallen);
        if let [first, .., second] = &fallen[..] {
            std::mem::swap(&mut first.borrow_mut().val, &mut second.borrow_mut().val);
        }
    }

    fn visit(tree: &Option<Shared>, previous: &mut Option<Shared>, fallen: &mut Vec<Shared>) {
        let Some(node) = tree else { return };
        Self::visit(&node.borrow().left, previous, fallen);
        let before = previous.replace(node.clone());
        if let Some(before) = before.filter(|it| it.borrow().val > node.borrow().val) {
            fallen.extend([before, node.clone()]);
        }
        Self::visit(&node.borrow().right, previous, fallen);
    }
}
