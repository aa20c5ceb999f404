//! verdict: wrong_answer
//! hint: a path's sum can overflow 32 bits, and wrap round to the target

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn count(tree: &Tree, above: i32, target: i32, sums: &mut HashMap<i32, i32>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let sum = above.wrapping_add(node.val);
    let ending_here = sums.get(&(sum.wrapping_sub(target))).copied().unwrap_or(0);
    *sums.entry(sum).or_default() += 1;
    let below = count(&node.left, sum, target, sums) + count(&node.right, sum, target, sums);
    *sums.entry(sum).or_default() -= 1;
    ending_here + below
}

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> i32 {
        count(&root, 0, target_sum, &mut HashMap::from([(0, 1)]))
    }
}
