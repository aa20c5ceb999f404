function deleteNode(root: TreeNode | null, key: number): TreeNode | null {
    if (!root) return null;
    if (key < root.val) {
        root.left = deleteNode(root.left, key);
    } else if (key > root.val) {
        root.right = deleteNode(root.right, key);
    } else {
        if (!root.left || !root.right) return root.left ?? root.right;
        let successor = root.right;
        while (successor.left) successor = successor.left;
        root.val = successor.val;
        // The successor has no left child, so this is the easy case.
        root.right = deleteNode(root.right, successor.val);
    }
    return root;
}
