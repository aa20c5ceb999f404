function pathSum(root: TreeNode | null, targetSum: number): number {
    const seen = new Map([[0, 1]]); // The prefix sums above the current node.
    function count(node: TreeNode | null, above: number): number {
        if (!node) return 0;
        const total = above + node.val;
        let paths = seen.get(total - targetSum) ?? 0;
        seen.set(total, (seen.get(total) ?? 0) + 1);
        paths += count(node.left, total) + count(node.right, total);
        seen.set(total, seen.get(total)! - 1); // Other branches must not see this node.
        return paths;
    }
    return count(root, 0);
}
