function maxLevelSum(root: TreeNode | null): number {
    let bestSum = -Infinity;
    let bestLevel = 0;
    let nodes = root ? [root] : [];
    for (let level = 1; nodes.length > 0; level++) {
        let total = 0;
        const below: TreeNode[] = [];
        for (const node of nodes) {
            total += node.val;
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        // A tie keeps the earlier level.
        if (total > bestSum) [bestSum, bestLevel] = [total, level];
        nodes = below;
    }
    return bestLevel;
}
