function isValidBST(root: TreeNode | null): boolean {
    function within(node: TreeNode | null, low: number, high: number): boolean {
        if (!node) return true;
        if (node.val <= low || node.val >= high) return false;
        // This value bounds everything below it, not only its children.
        return within(node.left, low, node.val) && within(node.right, node.val, high);
    }
    return within(root, -Infinity, Infinity);
}
