class Solution {
    private final Map<Integer, Integer> position = new HashMap<>();
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) position.put(inorder[i], i);
        next = 0;
        return build(preorder, 0, inorder.length - 1);
    }

    private TreeNode build(int[] preorder, int low, int high) {
        if (low > high) return null;
        TreeNode node = new TreeNode(preorder[next++]);
        int middle = position.get(node.val);
        node.left = build(preorder, low, middle - 1); // Left first, as in the preorder.
        node.right = build(preorder, middle + 1, high);
        return node;
    }
}
