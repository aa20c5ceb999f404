function sumNumbers(root: TreeNode | null): number {
    function total(node: TreeNode | null, above: number): number {
        if (!node) return 0;
        const value = above * 10 + node.val;
        // Only a leaf finishes a number.
        if (!node.left && !node.right) return value;
        return total(node.left, value) + total(node.right, value);
    }
    return total(root, 0);
}
