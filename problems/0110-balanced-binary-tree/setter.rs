use std::cell::RefCell;
use std::rc::Rc;

use floodmark::setter::Rng;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// A tree of this height whose nodes lean by one, and by two while `faults` last.
fn leaning(rng: &mut Rng, height: usize, faults: &mut usize) -> Tree {
    if height == 0 {
        return None;
    }
    let mut lean = rng.pick(&[0, 1, 1]);
    if *faults > 0 && height >= 3 && rng.chance(20) {
        *faults -= 1;
        lean = 2;
    }
    let mut sides = [height - 1, (height - 1).saturating_sub(lean)];
    rng.shuffle(&mut sides);
    let [left, right] = sides.map(|side| leaning(rng, side, faults));
    Some(Rc::new(RefCell::new(TreeNode {
        val: rng.between(-9, 9),
        left,
        right,
    })))
}

/// Only just balanced, or unbalanced at one node.
pub fn shape_barely_balanced(rng: &mut Rng, size: usize) -> Tree {
    let mut faults = rng.below(2);
    leaning(rng, (size.max(1).ilog2() as usize + 2).min(14), &mut faults)
}
