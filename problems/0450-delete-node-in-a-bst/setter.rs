use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn in_order(tree: &Tree, values: &mut Vec<i32>) {
    if let Some(node) = tree {
        in_order(&node.borrow().left, values);
        values.push(node.borrow().val);
        in_order(&node.borrow().right, values);
    }
}

pub fn check(_: (Tree, i32), expected: Tree, actual: Tree) -> Result<(), String> {
    let (mut wanted, mut found) = (Vec::new(), Vec::new());
    in_order(&expected, &mut wanted);
    in_order(&actual, &mut found);
    if !found.is_sorted_by(|a, b| a < b) {
        return Err("the result is not a binary search tree".into());
    }
    if found != wanted {
        return Err("the result must hold every value but the key, and no other".into());
    }
    Ok(())
}
