use floodmark::TreeNode;
use floodmark::setter::Rng;

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn node(left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode {
        val: 0,
        left,
        right,
    })))
}

/// A long chain to the right, at whose end two branches part.
pub fn shape_deep_fork(rng: &mut Rng, size: usize) -> Tree {
    let depth = 1 + rng.below(size.clamp(1, 30));
    let left = (0..depth).fold(None, |below, _| node(below, None));
    let right = (0..depth).fold(None, |below, _| node(None, below));
    (0..size.min(2900)).fold(node(left, right), |below, _| node(None, below))
}

/// Two long chains that stay side by side, so that their positions are huge and the width is 2.
pub fn shape_inner_chains(rng: &mut Rng, size: usize) -> Tree {
    let depth = (size.min(2900) / 2).max(rng.pick(&[34, 66]));
    let left = (0..depth).fold(None, |below, _| node(None, below));
    let right = (0..depth).fold(None, |below, _| node(below, None));
    node(left, right)
}
