use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// A tree of random shape with these values in order, from left to right.
fn in_order(rng: &mut Rng, values: &[i32]) -> Tree {
    if values.is_empty() {
        return None;
    }
    let root = rng.below(values.len());
    let left = in_order(rng, &values[..root]);
    node(values[root], left, in_order(rng, &values[root + 1..]))
}

/// Two small trees with the same inorder. With one value throughout, every traversal is the same.
pub fn shape_same_inorder(rng: &mut Rng, size: usize) -> (Tree, Tree) {
    let choices = rng.pick(&[&[1][..], &[-1, 0, 1]]);
    let count = 2 + rng.below(size.clamp(1, 5));
    let values: Vec<i32> = (0..count).map(|_| rng.pick(choices)).collect();
    (in_order(rng, &values), in_order(rng, &values))
}

/// A parent and a child whose digits read the same in both trees, but are split elsewhere.
pub fn shape_split_digits(rng: &mut Rng, _size: usize) -> (Tree, Tree) {
    let (digit, is_left) = (rng.between(1, 9), rng.chance(50));
    let pair = |parent: i32, child: i32| match is_left {
        true => node(parent, node(child, None, None), None),
        false => node(parent, None, node(child, None, None)),
    };
    (pair(digit, 11 * digit), pair(11 * digit, digit))
}
