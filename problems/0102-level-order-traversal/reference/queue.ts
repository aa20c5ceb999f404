function levelOrder(root: TreeNode | null): number[][] {
    const levels: number[][] = [];
    // An array for each level stands in for the queue, since shift() can take O(n).
    let level = root ? [root] : [];
    while (level.length > 0) {
        levels.push(level.map((node) => node.val));
        const below: TreeNode[] = [];
        for (const node of level) {
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        level = below;
    }
    return levels;
}
