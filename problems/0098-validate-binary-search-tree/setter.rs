use std::cell::RefCell;
use std::rc::Rc;

use floodmark::setter::Rng;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn with_inorder(rng: &mut Rng, values: &[i32]) -> Tree {
    if values.is_empty() {
        return None;
    }
    let top = rng.below(values.len());
    let left = with_inorder(rng, &values[..top]);
    let right = with_inorder(rng, &values[top + 1..]);
    Some(Rc::new(RefCell::new(TreeNode {
        val: values[top],
        left,
        right,
    })))
}

/// A search tree, or one in which two neighbours in order are swapped or equal.
pub fn shape_nearly_ordered(rng: &mut Rng, size: usize) -> Tree {
    let count = size.clamp(2, 10_000) as i32;
    let first = rng.pick(&[i32::MIN, -count / 2, 0, i32::MAX - (count - 1)]);
    let mut values: Vec<i32> = (0..count).map(|step| first + step).collect();
    let at = rng.below(values.len() - 1);
    match rng.below(3) {
        0 => values.swap(at, at + 1),
        1 => values[at + 1] = values[at],
        _ => {}
    }
    with_inorder(rng, &values)
}
