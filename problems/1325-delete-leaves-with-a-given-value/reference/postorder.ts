function removeLeafNodes(root: TreeNode | null, target: number): TreeNode | null {
    if (!root) return null;
    root.left = removeLeafNodes(root.left, target);
    root.right = removeLeafNodes(root.right, target);
    // Only now is it known whether this is a leaf.
    return !root.left && !root.right && root.val === target ? null : root;
}
