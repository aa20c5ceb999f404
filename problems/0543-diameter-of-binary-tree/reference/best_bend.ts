function diameterOfBinaryTree(root: TreeNode | null): number {
    let best = 0;
    function height(node: TreeNode | null): number {
        if (!node) return 0;
        const left = height(node.left);
        const right = height(node.right);
        best = Math.max(best, left + right); // The longest path that bends here.
        return 1 + Math.max(left, right);
    }
    height(root);
    return best;
}
