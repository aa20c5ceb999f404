use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn levels(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| {
        1 + levels(&node.borrow().left).max(levels(&node.borrow().right))
    })
}

pub fn validate(root: Tree) -> Result<(), String> {
    if levels(&root) <= 10 {
        Ok(())
    } else {
        Err("the tree has more than ten levels".into())
    }
}

fn grow(rng: &mut Rng, count: usize, depth: usize, zeros: usize) -> Tree {
    let below = count.checked_sub(1)?;
    let room = (1 << (9 - depth)) - 1;
    let on_left = rng.below(count).clamp(below.saturating_sub(room), room);
    let val = if depth < zeros { 0 } else { rng.between(0, 9) };
    let (left, right) = (
        grow(rng, on_left, depth + 1, zeros),
        grow(rng, below - on_left, depth + 1, zeros),
    );
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Up to ten levels, the first few of them zeros so that the sum can fit.
pub fn shape_ten_levels(rng: &mut Rng, size: usize) -> Tree {
    let zeros = rng.below(6);
    grow(rng, size.clamp(1, 1000), 0, zeros)
}
