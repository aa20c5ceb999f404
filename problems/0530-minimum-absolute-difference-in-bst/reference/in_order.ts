function getMinimumDifference(root: TreeNode | null): number {
    let previous = -Infinity; // The first value is infinitely far from this.
    let least = Infinity;
    function visit(node: TreeNode | null): void {
        if (!node) return;
        visit(node.left);
        least = Math.min(least, node.val - previous);
        previous = node.val;
        visit(node.right);
    }
    visit(root);
    return least;
}
