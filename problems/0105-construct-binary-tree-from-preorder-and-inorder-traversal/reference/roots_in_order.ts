function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
    const position = new Map(inorder.map((value, index) => [value, index]));
    let next = 0;
    function build(low: number, high: number): TreeNode | null {
        if (low > high) return null;
        const node = new TreeNode(preorder[next++]);
        const middle = position.get(node.val)!;
        node.left = build(low, middle - 1); // Left first, as in the preorder.
        node.right = build(middle + 1, high);
        return node;
    }
    return build(0, inorder.length - 1);
}
