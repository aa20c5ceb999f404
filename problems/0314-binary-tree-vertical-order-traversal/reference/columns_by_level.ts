function verticalOrder(root: TreeNode | null): number[][] {
    const columns = new Map<number, number[]>();
    const queue: [TreeNode | null, number][] = [[root, 0]];
    // Top down and left to right, as each column wants.
    for (const [node, col] of queue) {
        if (!node) continue;
        if (!columns.has(col)) columns.set(col, []);
        columns.get(col)!.push(node.val);
        queue.push([node.left, col - 1], [node.right, col + 1]);
    }
    const least = Math.min(...columns.keys());
    return Array.from({ length: columns.size }, (_, i) => columns.get(least + i)!);
}
