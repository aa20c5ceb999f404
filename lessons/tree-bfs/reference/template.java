class Solution {
    public List<Integer> levelSums(TreeNode root) {
        List<Integer> sums = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        if (root != null) queue.add(root);
        while (!queue.isEmpty()) {
            int total = 0;
            // The queue holds exactly one level now.
            for (int count = queue.size(); count > 0; count--) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            sums.add(total);
        }
        return sums;
    }
}
