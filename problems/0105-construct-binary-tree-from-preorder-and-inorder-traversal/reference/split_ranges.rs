//! Splits each range of the inorder at its root. O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// Builds the subtree with this preorder, whose values begin at `start` in the inorder.
fn build(
    preorder: &[i32],
    start: usize,
    positions: &HashMap<i32, usize>,
) -> Option<Rc<RefCell<TreeNode>>> {
    let (&val, below) = preorder.split_first()?;
    let middle = positions[&val];
    let (left, right) = below.split_at(middle - start);
    Some(Rc::new(RefCell::new(TreeNode {
        val,
        left: build(left, start, positions),
        right: build(right, middle + 1, positions),
    })))
}

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        build(&preorder, 0, &inorder.into_iter().zip(0..).collect())
    }
}
