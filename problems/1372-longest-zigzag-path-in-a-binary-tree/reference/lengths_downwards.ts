function longestZigZag(root: TreeNode | null): number {
    function longest(node: TreeNode | null, byLeft: number, byRight: number): number {
        if (!node) return 0;
        // A step extends only a zigzag whose last step went the other way.
        const left = longest(node.left, byRight + 1, 0);
        const right = longest(node.right, 0, byLeft + 1);
        return Math.max(byLeft, byRight, left, right);
    }
    return longest(root, 0, 0);
}
