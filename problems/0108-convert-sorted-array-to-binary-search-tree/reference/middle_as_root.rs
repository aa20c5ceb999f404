//! Makes the middle of each range its root. O(n).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn build(values: &[i32]) -> Tree {
    let middle = values.len() / 2;
    let val = *values.get(middle)?;
    let (left, right) = (build(&values[..middle]), build(&values[middle + 1..]));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Tree {
        build(&nums)
    }
}
