//! verdict: wrong_answer
//! hint: the last value is still a next one

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    waiting: Vec<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        let mut iterator = Self {
            waiting: Vec::new(),
        };
        iterator.descend(root);
        iterator
    }

    fn descend(&mut self, mut tree: Tree) {
        while let Some(node) = tree {
            tree = node.borrow().left.clone();
            self.waiting.push(node);
        }
    }

    fn next(&mut self) -> i32 {
        let top = self.waiting.pop().unwrap();
        let node = top.borrow();
        self.descend(node.right.clone());
        node.val
    }

    fn has_next(&self) -> bool {
        self.waiting.len() > 1
    }
}
