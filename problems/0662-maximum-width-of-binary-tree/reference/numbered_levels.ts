function widthOfBinaryTree(root: TreeNode | null): number {
    let level: [TreeNode, number][] = [[root!, 0]];
    let widest = 0;
    while (level.length > 0) {
        const below: [TreeNode, number][] = [];
        for (const [node, unshifted] of level) {
            const place = unshifted - level[0][1]; // Shifted, so that the numbers stay exact.
            widest = Math.max(widest, place + 1);
            if (node.left) below.push([node.left, 2 * place]);
            if (node.right) below.push([node.right, 2 * place + 1]);
        }
        level = below;
    }
    return widest;
}
