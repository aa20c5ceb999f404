class Solution {
    public int ceiling(TreeNode root, int target) {
        int best = -1;
        while (root != null) {
            if (root.val >= target) {
                best = root.val; // It will do, but a smaller one may lie on the left.
                root = root.left;
            } else {
                root = root.right;
            }
        }
        return best;
    }
}
