class Solution {
    private final Map<Integer, Integer> position = new HashMap<>();
    private int next;

    public TreeNode buildTree(int[] inorder, int[] postorder) {
        for (int i = 0; i < inorder.length; i++) position.put(inorder[i], i);
        next = postorder.length - 1;
        return build(postorder, 0, inorder.length - 1);
    }

    private TreeNode build(int[] postorder, int low, int high) {
        if (low > high) return null;
        TreeNode node = new TreeNode(postorder[next--]);
        int middle = position.get(node.val);
        // Read backwards, the right side comes first.
        node.right = build(postorder, middle + 1, high);
        node.left = build(postorder, low, middle - 1);
        return node;
    }
}
