class Solution {
    public int maxLevelSum(TreeNode root) {
        int bestSum = Integer.MIN_VALUE, bestLevel = 0;
        Queue<TreeNode> queue = new ArrayDeque<>();
        queue.add(root);
        for (int level = 1; !queue.isEmpty(); level++) {
            int total = 0;
            for (int count = queue.size(); count > 0; count--) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            if (total > bestSum) { // A tie keeps the earlier level.
                bestSum = total;
                bestLevel = level;
            }
        }
        return bestLevel;
    }
}
