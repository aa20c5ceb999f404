function flatten(root: TreeNode | null): void {
    for (let node = root; node; node = node.right) {
        if (!node.left) continue;
        let last: TreeNode = node.left;
        while (last.right) last = last.right;
        last.right = node.right; // The right subtree follows the whole of the left one.
        node.right = node.left;
        node.left = null;
    }
}
