function invertTree(root: TreeNode | null): TreeNode | null {
    if (!root) return null;
    // Both calls finish before either link is overwritten.
    [root.left, root.right] = [invertTree(root.right), invertTree(root.left)];
    return root;
}
