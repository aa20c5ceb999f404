use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// `values` in one winding branch above `below`, the last at the top.
fn branch(rng: &mut Rng, values: Range<i32>, below: Tree) -> Tree {
    values.fold(below, |child, val| {
        if rng.chance(50) {
            node(val, child, None)
        } else {
            node(val, None, child)
        }
    })
}

/// The two ends of a long fork, which is not at the root.
pub fn shape_far_apart(rng: &mut Rng, size: usize) -> (Tree, i32, i32) {
    let arm = (size.clamp(4, 100_000) as i32 - 2) / 2;
    let (left, right) = (branch(rng, 0..arm, None), branch(rng, arm..2 * arm, None));
    let fork = node(-1, left, right);
    (node(-2, fork, None), 0, arm)
}
