function rob(root: TreeNode | null): number {
    // The most with `node` taken, and the most with it skipped.
    function best(node: TreeNode | null): [number, number] {
        if (!node) return [0, 0];
        const [left, right] = [best(node.left), best(node.right)];
        return [node.val + left[1] + right[1], Math.max(...left) + Math.max(...right)];
    }
    return Math.max(...best(root));
}
