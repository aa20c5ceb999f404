//! Counts the sums from the root on the current path. O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn count(tree: &Tree, above: i64, target: i64, sums: &mut HashMap<i64, i32>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let sum = above + i64::from(node.val);
    let ending_here = sums.get(&(sum - target)).copied().unwrap_or(0);
    *sums.entry(sum).or_default() += 1;
    let below = count(&node.left, sum, target, sums) + count(&node.right, sum, target, sums);
    *sums.entry(sum).or_default() -= 1;
    ending_here + below
}

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> i32 {
        count(&root, 0, target_sum.into(), &mut HashMap::from([(0, 1)]))
    }
}
