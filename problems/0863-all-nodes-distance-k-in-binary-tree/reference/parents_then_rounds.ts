function distanceK(root: TreeNode | null, target: TreeNode | null, k: number): number[] {
    const parent = new Map<TreeNode, TreeNode | null>();
    function record(node: TreeNode | null, above: TreeNode | null): void {
        if (!node) return;
        parent.set(node, above);
        record(node.left, node);
        record(node.right, node);
    }
    record(root, null);
    let frontier = [target!];
    const seen = new Set(frontier);
    for (; k > 0 && frontier.length > 0; k--) {
        const reached: TreeNode[] = [];
        for (const node of frontier) {
            for (const other of [node.left, node.right, parent.get(node)]) {
                if (!other || seen.has(other)) continue; // Never go back towards the target.
                seen.add(other);
                reached.push(other);
            }
        }
        frontier = reached;
    }
    return frontier.map((node) => node.val);
}
