function rightSideView(root: TreeNode | null): number[] {
    const view: number[] = [];
    let level = root ? [root] : [];
    while (level.length > 0) {
        view.push(level[level.length - 1].val); // It hides the rest of its level.
        const below: TreeNode[] = [];
        for (const node of level) {
            if (node.left) below.push(node.left);
            if (node.right) below.push(node.right);
        }
        level = below;
    }
    return view;
}
