class Solution {
    public List<Double> averageOfLevels(TreeNode root) {
        List<Double> means = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        queue.add(root);
        while (!queue.isEmpty()) {
            int width = queue.size();
            long total = 0; // Two values can overflow an int.
            for (int i = 0; i < width; i++) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            means.add((double) total / width);
        }
        return means;
    }
}
