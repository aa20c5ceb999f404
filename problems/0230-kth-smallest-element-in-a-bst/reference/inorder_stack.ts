function kthSmallest(root: TreeNode | null, k: number): number {
    const stack: TreeNode[] = [];
    let node = root;
    while (true) {
        for (; node; node = node.left) stack.push(node);
        node = stack.pop()!; // The smallest that has not been counted.
        if (--k === 0) return node.val;
        node = node.right;
    }
}
