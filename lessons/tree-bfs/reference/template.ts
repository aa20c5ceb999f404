function levelSums(root: TreeNode | null): number[] {
    const sums: number[] = [];
    // An array for each level serves as the queue, since `shift` can take linear time.
    let level = root ? [root] : [];
    while (level.length > 0) {
        const below: TreeNode[] = [];
        let total = 0;
        for (const node of level) {
            total += node.val;
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        sums.push(total);
        level = below;
    }
    return sums;
}
