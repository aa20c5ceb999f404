function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
    if (!p || !q) return p === q; // They match only if both are empty.
    return p.val === q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
}
