use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn inorder(tree: &Tree, values: &mut Vec<i32>) {
    if let Some(node) = tree {
        let node = node.borrow();
        inorder(&node.left, values);
        values.push(node.val);
        inorder(&node.right, values);
    }
}

pub fn check(_: (Tree, i32), expected: Tree, actual: Tree) -> Result<(), String> {
    let (mut wanted, mut found) = (Vec::new(), Vec::new());
    inorder(&expected, &mut wanted);
    inorder(&actual, &mut found);
    if !found.is_sorted() {
        return Err("it is not a binary search tree".into());
    }
    if found != wanted {
        return Err("it does not hold exactly the old values and `val`".into());
    }
    Ok(())
}
