function averageOfLevels(root: TreeNode | null): number[] {
    const means: number[] = [];
    // An array for each level stands in for the queue, since shift() can take O(n).
    let level = root ? [root] : [];
    while (level.length > 0) {
        let total = 0;
        const below: TreeNode[] = [];
        for (const node of level) {
            total += node.val;
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        means.push(total / level.length);
        level = below;
    }
    return means;
}
