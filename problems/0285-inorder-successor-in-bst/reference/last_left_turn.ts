function inorderSuccessor(root: TreeNode | null, p: TreeNode | null): TreeNode | null {
    let successor: TreeNode | null = null;
    let node = root;
    while (node) {
        if (node.val > p!.val) {
            successor = node; // A better one can only be to the left.
            node = node.left;
        } else {
            node = node.right;
        }
    }
    return successor;
}
