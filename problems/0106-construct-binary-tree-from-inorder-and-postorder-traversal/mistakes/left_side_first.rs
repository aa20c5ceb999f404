//! verdict: wrong_answer
//! hint: read backwards, the postorder list gives the right subtree before the left

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn build(start: usize, end: usize, postorder: &mut Vec<i32>, place: &HashMap<i32, usize>) -> Tree {
    if start >= end {
        return None;
    }
    let val = postorder.pop()?;
    let left = build(start, place[&val], postorder, place);
    let right = build(place[&val] + 1, end, postorder, place);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

impl Solution {
    pub fn build_tree(inorder: Vec<i32>, mut postorder: Vec<i32>) -> Tree {
        let place: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(0, place.len(), &mut postorder, &place)
    }
}
