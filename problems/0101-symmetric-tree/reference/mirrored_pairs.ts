function isSymmetric(root: TreeNode | null): boolean {
    function mirrored(a: TreeNode | null, b: TreeNode | null): boolean {
        if (!a || !b) return a === b;
        // The outer children pair up, and so do the inner ones.
        return a.val === b.val && mirrored(a.left, b.right) && mirrored(a.right, b.left);
    }
    return !root || mirrored(root.left, root.right);
}
