function lowestCommonAncestor(
    root: TreeNode | null,
    p: TreeNode | null,
    q: TreeNode | null,
): TreeNode | null {
    const low = Math.min(p!.val, q!.val);
    const high = Math.max(p!.val, q!.val);
    let node = root;
    while (node) {
        if (high < node.val) node = node.left;
        else if (low > node.val) node = node.right;
        else break; // The paths part here, or one of them ends.
    }
    return node;
}
