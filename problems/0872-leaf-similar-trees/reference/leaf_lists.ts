function leafSimilar(root1: TreeNode | null, root2: TreeNode | null): boolean {
    function collect(node: TreeNode | null, leaves: number[]): void {
        if (!node) return;
        if (!node.left && !node.right) leaves.push(node.val);
        collect(node.left, leaves); // Left first keeps the leaves in order.
        collect(node.right, leaves);
    }
    const first: number[] = [];
    const second: number[] = [];
    collect(root1, first);
    collect(root2, second);
    return first.length === second.length && first.every((value, i) => value === second[i]);
}
