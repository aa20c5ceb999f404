class Solution {
    public TreeNode removeLeafNodes(TreeNode root, int target) {
        if (root == null) return null;
        root.left = removeLeafNodes(root.left, target);
        root.right = removeLeafNodes(root.right, target);
        // Only now is it known whether this is a leaf.
        boolean isLeaf = root.left == null && root.right == null;
        return isLeaf && root.val == target ? null : root;
    }
}
