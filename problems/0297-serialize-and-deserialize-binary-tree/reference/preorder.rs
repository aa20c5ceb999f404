//! Preorder, with a mark for each missing child. O(n).

use std::cell::RefCell;
use std::rc::Rc;
use std::str::SplitWhitespace;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn write(tree: &Tree, words: &mut Vec<String>) {
    let Some(node) = tree else {
        return words.push("#".to_owned());
    };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read(words: &mut SplitWhitespace) -> Tree {
    let mut node = TreeNode::new(words.next()?.parse().ok()?);
    node.left = read(words);
    node.right = read(words);
    Some(Rc::new(RefCell::new(node)))
}

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn serialize(&self, root: Tree) -> String {
        let mut words = Vec::new();
        write(&root, &mut words);
        words.join(" ")
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&mut data.split_whitespace())
    }
}
