function isBalanced(root: TreeNode | null): boolean {
    // The subtree's height, or -1 if it is not balanced.
    function height(node: TreeNode | null): number {
        if (!node) return 0;
        const left = height(node.left);
        const right = height(node.right);
        if (left < 0 || right < 0 || Math.abs(left - right) > 1) return -1;
        return 1 + Math.max(left, right);
    }
    return height(root) >= 0;
}
