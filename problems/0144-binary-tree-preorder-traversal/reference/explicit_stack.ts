function preorderTraversal(root: TreeNode | null): number[] {
    const values: number[] = [];
    const stack = [root];
    while (stack.length > 0) {
        const node = stack.pop();
        if (!node) continue;
        values.push(node.val);
        stack.push(node.right, node.left); // The left is popped first.
    }
    return values;
}
