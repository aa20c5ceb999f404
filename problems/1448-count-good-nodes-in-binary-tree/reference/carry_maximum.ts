function goodNodes(root: TreeNode | null): number {
    function count(node: TreeNode | null, highest: number): number {
        if (!node) return 0;
        const good = node.val >= highest ? 1 : 0;
        highest = Math.max(highest, node.val); // A parameter, so other branches do not see it.
        return good + count(node.left, highest) + count(node.right, highest);
    }
    return count(root, -Infinity);
}
