class Solution {
    private TreeNode previous, first, second;

    public void recoverTree(TreeNode root) {
        visit(root);
        int held = first.val;
        first.val = second.val;
        second.val = held;
    }

    private void visit(TreeNode node) {
        if (node == null) return;
        visit(node.left);
        if (previous != null && previous.val > node.val) { // There is one such fall, or two.
            if (first == null) first = previous;
            second = node;
        }
        previous = node;
        visit(node.right);
    }
}
