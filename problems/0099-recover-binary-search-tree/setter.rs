use std::cell::RefCell;
use std::rc::Rc;

use floodmark::TreeNode;

type Shared = Rc<RefCell<TreeNode>>;

fn inorder(tree: &Option<Shared>, nodes: &mut Vec<Shared>) {
    if let Some(node) = tree {
        inorder(&node.borrow().left, nodes);
        nodes.push(node.clone());
        inorder(&node.borrow().right, nodes);
    }
}

/// The nodes in order, with their values, and those values sorted.
fn survey(root: &Option<Shared>) -> (Vec<Shared>, Vec<i32>, Vec<i32>) {
    let mut nodes = Vec::new();
    inorder(root, &mut nodes);
    let values: Vec<i32> = nodes.iter().map(|node| node.borrow().val).collect();
    let mut sorted = values.clone();
    sorted.sort_unstable();
    (nodes, values, sorted)
}

pub fn validate(root: Option<Shared>) -> Result<(), String> {
    let (_, values, sorted) = survey(&root);
    let misplaced = values.iter().zip(&sorted).filter(|(a, b)| a != b).count();
    if misplaced == 2 && sorted.is_sorted_by(|a, b| a < b) {
        Ok(())
    } else {
        Err("it is not a search tree with exactly two values exchanged".into())
    }
}

/// Sorts the values, and exchanges two, at places that the old order chooses.
pub fn repair(root: Option<Shared>) -> Option<Shared> {
    let (nodes, values, mut sorted) = survey(&root);
    if nodes.len() < 2 || validate(root.clone()).is_ok() {
        return root;
    }
    let dice = values.iter().fold(0_u64, |mixed, &value| {
        (mixed ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7
    }) as usize;
    let first = dice % nodes.len();
    let step = if dice / 1009 % 3 == 0 {
        0
    } else {
        dice / 4001 % (nodes.len() - 1)
    };
    sorted.swap(first, (first + 1 + step) % nodes.len());
    for (node, value) in nodes.iter().zip(sorted) {
        node.borrow_mut().val = value;
    }
    root
}
