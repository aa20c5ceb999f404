class Solution {
    public TreeNode insertIntoBST(TreeNode root, int val) {
        TreeNode parent = null;
        for (TreeNode node = root; node != null; node = val < node.val ? node.left : node.right) {
            parent = node;
        }
        if (parent == null) return new TreeNode(val);
        // The search for val fell off the tree below this node.
        if (val < parent.val)
            parent.left = new TreeNode(val);
        else
            parent.right = new TreeNode(val);
        return root;
    }
}
