class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        if (root != null) queue.add(root);
        while (!queue.isEmpty()) {
            List<Integer> values = new ArrayList<>();
            // The queue holds exactly one level now.
            for (int count = queue.size(); count > 0; count--) {
                TreeNode node = queue.remove();
                values.add(node.val);
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            levels.add(values);
        }
        return levels;
    }
}
