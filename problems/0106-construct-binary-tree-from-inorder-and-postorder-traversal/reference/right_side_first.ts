function buildTree(inorder: number[], postorder: number[]): TreeNode | null {
    const position = new Map(inorder.map((value, index) => [value, index]));
    function build(low: number, high: number): TreeNode | null {
        if (low > high) return null;
        const node = new TreeNode(postorder.pop());
        const middle = position.get(node.val)!;
        node.right = build(middle + 1, high); // Read backwards, the right side comes first.
        node.left = build(low, middle - 1);
        return node;
    }
    return build(0, inorder.length - 1);
}
