use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;
use floodmark::setter::Rng;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// A chain whose sum is the target plus or minus 2³².
pub fn shape_wraps_round(rng: &mut Rng, _size: usize) -> (Tree, i32) {
    let (target, sign) = (rng.between(-9, 9), rng.pick(&[1, -1]));
    let mut values = vec![sign * 1_000_000_000; 4];
    values.push(sign * 294_967_296 + target);
    rng.shuffle(&mut values);
    let above = |left, val| {
        Some(Rc::new(RefCell::new(TreeNode {
            val,
            left,
            right: None,
        })))
    };
    (values.into_iter().fold(None, above), target)
}
