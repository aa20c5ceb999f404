use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Two trees of `count` nodes that mirror each other, except at the node where `flaw` runs out.
fn halves(rng: &mut Rng, count: usize, values: &[i32], flaw: &mut usize) -> (Tree, Tree) {
    if count == 0 {
        return (None, None);
    }
    *flaw = flaw.wrapping_sub(1);
    let (is_flawed, val, outer) = (*flaw == 0, rng.pick(values), rng.below(count));
    let (a, b) = halves(rng, outer, values, flaw);
    let (c, d) = halves(rng, count - 1 - outer, values, flaw);
    let other = match (is_flawed, rng.below(3)) {
        (false, _) => node(val, d, b),
        (true, 0) => node(val, b, d),
        (true, 1) => node(val ^ 1, d, b),
        _ => None,
    };
    (node(val, a, c), other)
}

/// A symmetric tree, or one with a single flaw.
pub fn shape_mirrored(rng: &mut Rng, size: usize) -> Tree {
    let (count, values) = (
        (size / 2).clamp(1, 499),
        rng.pick(&[&[0][..], &[-1, 0, 1], &[-100, 7, 99]]),
    );
    let mut flaw = rng.below(2 * count);
    let (left, right) = halves(rng, count, values, &mut flaw);
    node(values[0], left, right)
}
