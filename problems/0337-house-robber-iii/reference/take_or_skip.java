class Solution {
    private record Totals(int taken, int skipped) {
        int best() {
            return Math.max(taken, skipped);
        }
    }

    public int rob(TreeNode root) {
        return totals(root).best();
    }

    private Totals totals(TreeNode node) {
        if (node == null) return new Totals(0, 0);
        Totals left = totals(node.left), right = totals(node.right);
        // Taking a node rules out its children. Skipping it leaves them free.
        return new Totals(node.val + left.skipped + right.skipped, left.best() + right.best());
    }
}
