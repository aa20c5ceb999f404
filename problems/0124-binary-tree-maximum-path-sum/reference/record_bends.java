class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = Integer.MIN_VALUE;
        branch(root);
        return best;
    }

    private int branch(TreeNode node) {
        if (node == null) return 0;
        int left = Math.max(branch(node.left), 0); // A negative branch is left out.
        int right = Math.max(branch(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right); // The parent can extend only one side.
    }
}
