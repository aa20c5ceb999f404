class Solution {
    private TreeNode previous; // The node before this one, in sorted order.
    private int least;

    public int getMinimumDifference(TreeNode root) {
        previous = null;
        least = Integer.MAX_VALUE;
        visit(root);
        return least;
    }

    private void visit(TreeNode node) {
        if (node == null) return;
        visit(node.left);
        if (previous != null) least = Math.min(least, node.val - previous.val);
        previous = node;
        visit(node.right);
    }
}
