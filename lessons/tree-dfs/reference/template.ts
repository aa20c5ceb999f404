function heaviestPath(root: TreeNode | null): number {
    if (!root) return 0; // The base case.
    const left = heaviestPath(root.left);
    const right = heaviestPath(root.right);
    return root.val + Math.max(left, right); // Combine the children's answers.
}
