function searchBST(root: TreeNode | null, val: number): TreeNode | null {
    let node = root;
    while (node && node.val !== val) {
        node = val < node.val ? node.left : node.right;
    }
    return node; // It is null if the value is absent.
}
