use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn with_leaves(rng: &mut Rng, leaves: &[i32]) -> Tree {
    if leaves.is_empty() {
        return None;
    }
    let mut node = TreeNode::new(leaves[0]);
    if leaves.len() > 1 || rng.chance(10) {
        let (left, right) = leaves.split_at(if rng.chance(90) {
            1 + rng.below(leaves.len() - 1)
        } else {
            0
        });
        node = TreeNode {
            val: rng.between(0, 200),
            left: with_leaves(rng, left),
            right: with_leaves(rng, right),
        };
    }
    Some(Rc::new(RefCell::new(node)))
}

/// Two shapes over the same leaves, or nearly the same.
pub fn shape_same_leaves(rng: &mut Rng, size: usize) -> (Tree, Tree) {
    let values = rng.pick(&[&[1, 11][..], &[0, 2, 128, 200]]);
    let mut leaves: Vec<i32> = (0..(size / 4).clamp(2, 90))
        .map(|_| rng.pick(values))
        .collect();
    let (first, at) = (with_leaves(rng, &leaves), rng.below(leaves.len() - 1));
    match rng.below(5) {
        0 => leaves.swap(at, at + 1),
        1 => leaves.push(values[0]),
        2 => leaves.insert(0, values[0]),
        _ => {}
    }
    (first, with_leaves(rng, &leaves))
}
