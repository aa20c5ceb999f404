//! Passes the number spelt so far down. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn total(tree: &Tree, above: i64) -> i64 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let number = above * 10 + i64::from(node.val);
    if node.left.is_none() && node.right.is_none() {
        return number;
    }
    total(&node.left, number) + total(&node.right, number)
}

impl Solution {
    pub fn sum_numbers(root: Tree) -> i32 {
        total(&root, 0).try_into().expect("the sum fits")
    }
}
