use floodmark::setter::Rng;

use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn build(rng: &mut Rng, values: &[i32]) -> Tree {
    let (&val, rest) = values.split_first()?;
    let (left, right) = rest.split_at(rng.below(rest.len() + 1));
    let (left, right) = (build(rng, left), build(rng, right));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Most values of k are beyond every node. These are not.
pub fn shape_within_reach(rng: &mut Rng, size: usize) -> (Tree, i32, i32) {
    let mut values: Vec<i32> = (0..size.clamp(1, 500) as i32).collect();
    rng.shuffle(&mut values);
    let k = rng.between(0, 2 * values.len().ilog2() as i32 + 1);
    (build(rng, &values), rng.pick(&values), k)
}

fn branch(rng: &mut Rng, values: std::ops::Range<i32>) -> Tree {
    values.fold(None, |child, val| {
        let (left, right) = rng.pick(&[(child.clone(), None), (None, child)]);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    })
}

/// From the end of one long branch, over the root and nearly to the end of another.
pub fn shape_over_the_root(rng: &mut Rng, size: usize) -> (Tree, i32, i32) {
    let val = size.clamp(3, 500) as i32 - 1;
    let split = rng.between(1, val - 1);
    let (left, right) = (branch(rng, 0..split), branch(rng, split..val));
    let root = Some(Rc::new(RefCell::new(TreeNode { val, left, right })));
    (root, 0, val - rng.between(0, 1))
}
