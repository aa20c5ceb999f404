function hasPathSum(root: TreeNode | null, targetSum: number): boolean {
    if (!root) return false;
    const remaining = targetSum - root.val;
    // Only a leaf may end a path.
    if (!root.left && !root.right) return remaining === 0;
    return hasPathSum(root.left, remaining) || hasPathSum(root.right, remaining);
}
