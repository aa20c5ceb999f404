class Solution {
    public int countNodes(TreeNode root) {
        if (root == null) return 0;
        int left = height(root.left), right = height(root.right);
        // Equal heights mean that the left subtree is perfect. Otherwise the right one is.
        if (left == right) return (1 << left) + countNodes(root.right);
        return (1 << right) + countNodes(root.left);
    }

    private int height(TreeNode node) {
        int levels = 0;
        for (; node != null; node = node.left) levels++;
        return levels;
    }
}
