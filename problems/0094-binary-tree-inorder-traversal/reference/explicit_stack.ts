function inorderTraversal(root: TreeNode | null): number[] {
    const values: number[] = [];
    const stack: TreeNode[] = [];
    let node = root;
    while (node || stack.length > 0) {
        // Each waits until its left subtree is done.
        for (; node; node = node.left) stack.push(node);
        const next = stack.pop()!;
        values.push(next.val);
        node = next.right;
    }
    return values;
}
