function pathSum(root: TreeNode | null, targetSum: number): number[][] {
    const found: number[][] = [];
    const path: number[] = [];
    function visit(node: TreeNode | null, needed: number): void {
        if (!node) return;
        path.push(node.val);
        if (needed === node.val && !node.left && !node.right) found.push([...path]);
        visit(node.left, needed - node.val);
        visit(node.right, needed - node.val);
        path.pop(); // Leave the path as it was found.
    }
    visit(root, targetSum);
    return found;
}
