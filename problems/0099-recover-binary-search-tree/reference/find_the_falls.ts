function recoverTree(root: TreeNode | null): void {
    let previous: TreeNode | null = null;
    const fallen: TreeNode[] = []; // Both sides of each fall. There is one fall, or two.
    function visit(node: TreeNode | null): void {
        if (!node) return;
        visit(node.left);
        if (previous && previous.val > node.val) fallen.push(previous, node);
        previous = node;
        visit(node.right);
    }
    visit(root);
    const [first, second] = [fallen[0], fallen.at(-1)!];
    [first.val, second.val] = [second.val, first.val];
}
