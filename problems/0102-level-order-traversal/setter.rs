use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

/// One path, as deep as a tree of its size can be.
pub fn shape_one_path(rng: &mut Rng, size: usize) -> Option<Rc<RefCell<TreeNode>>> {
    (0..size.min(2000)).fold(None, |below, _| {
        let mut node = TreeNode::new(rng.between(-9, 9));
        *if rng.chance(50) {
            &mut node.left
        } else {
            &mut node.right
        } = below;
        Some(Rc::new(RefCell::new(node)))
    })
}
