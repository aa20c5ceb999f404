//! Split ranges, with a map of positions. O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Builds the subtree whose values are `inorder[low..high]`.
fn build(
    low: usize,
    high: usize,
    roots: &mut impl Iterator<Item = i32>,
    position: &HashMap<i32, usize>,
) -> Tree {
    if low == high {
        return None;
    }
    let val = roots.next()?;
    let middle = position[&val];
    let left = build(low, middle, roots, position); // Left first, as in the preorder.
    let right = build(middle + 1, high, roots, position);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let position: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(0, position.len(), &mut preorder.into_iter(), &position)
    }
}
