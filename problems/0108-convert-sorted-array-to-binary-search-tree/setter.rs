use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The tree's height. Its values are listed in order on the way.
fn balanced_height(tree: &Tree, values: &mut Vec<i32>) -> Result<usize, String> {
    let Some(node) = tree else { return Ok(0) };
    let node = node.borrow();
    let left = balanced_height(&node.left, values)?;
    values.push(node.val);
    let right = balanced_height(&node.right, values)?;
    if left.abs_diff(right) > 1 {
        return Err(format!(
            "the subtrees of {} have heights {left} and {right}",
            node.val
        ));
    }
    Ok(1 + left.max(right))
}

pub fn check(nums: Vec<i32>, _expected: Tree, actual: Tree) -> Result<(), String> {
    let mut values = Vec::new();
    balanced_height(&actual, &mut values)?;
    if values == nums {
        Ok(())
    } else {
        Err("read in order, the tree's values are not those of nums".into())
    }
}
