use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Tree = Option<Rc<RefCell<TreeNode>>>;

type Input = (Vec<String>, Vec<Vec<Tree>>);

fn nodes(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| {
        1 + nodes(&node.borrow().left) + nodes(&node.borrow().right)
    })
}

pub fn validate((calls, arguments): Input) -> Result<(), String> {
    let taken = calls.iter().filter(|call| *call == "next").count();
    if taken <= nodes(&arguments[0][0]) {
        Ok(())
    } else {
        Err("`next` is called when no value is left".into())
    }
}

/// Turns each call of `next` that comes too late into one of `hasNext`.
pub fn repair((mut calls, arguments): Input) -> Input {
    for call in calls
        .iter_mut()
        .filter(|call| *call == "next")
        .skip(nodes(&arguments[0][0]))
    {
        *call = "hasNext".into();
    }
    (calls, arguments)
}
