function zigzagLevelOrder(root: TreeNode | null): number[][] {
    const rows: number[][] = [];
    let level = root ? [root] : [];
    while (level.length > 0) {
        const values = level.map((node) => node.val);
        // Only the values turn round. The nodes stay in order.
        if (rows.length % 2 === 1) values.reverse();
        rows.push(values);
        const below: TreeNode[] = [];
        for (const node of level) {
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        level = below;
    }
    return rows;
}
