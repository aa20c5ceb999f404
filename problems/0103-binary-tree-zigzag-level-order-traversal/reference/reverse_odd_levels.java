class Solution {
    public List<List<Integer>> zigzagLevelOrder(TreeNode root) {
        List<List<Integer>> rows = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        if (root != null) queue.add(root);
        while (!queue.isEmpty()) {
            List<Integer> values = new ArrayList<>();
            for (int count = queue.size(); count > 0; count--) {
                TreeNode node = queue.remove();
                values.add(node.val);
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            // Only the values turn round. The queue stays in order.
            if (rows.size() % 2 == 1) Collections.reverse(values);
            rows.add(values);
        }
        return rows;
    }
}
