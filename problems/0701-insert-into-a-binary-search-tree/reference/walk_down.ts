function insertIntoBST(root: TreeNode | null, val: number): TreeNode | null {
    let parent: TreeNode | null = null;
    for (let node = root; node; node = val < node.val ? node.left : node.right) parent = node;
    if (!parent) return new TreeNode(val);
    // The search for val fell off the tree below this node.
    if (val < parent.val) parent.left = new TreeNode(val);
    else parent.right = new TreeNode(val);
    return root;
}
