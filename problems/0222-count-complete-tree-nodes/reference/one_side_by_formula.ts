function countNodes(root: TreeNode | null): number {
    if (!root) return 0;
    const left = leftmostHeight(root.left);
    const right = leftmostHeight(root.right);
    // Equal heights mean that the left subtree is perfect. Otherwise the right one is.
    if (left === right) return (1 << left) + countNodes(root.right);
    return (1 << right) + countNodes(root.left);
}

function leftmostHeight(node: TreeNode | null): number {
    let levels = 0;
    for (; node; node = node.left) levels++;
    return levels;
}
