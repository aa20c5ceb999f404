function maxPathSum(root: TreeNode | null): number {
    let best = -Infinity;
    function branch(node: TreeNode | null): number {
        if (!node) return 0;
        const left = Math.max(branch(node.left), 0); // A negative branch is left out.
        const right = Math.max(branch(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right); // The parent can extend only one side.
    }
    branch(root);
    return best;
}
