class Solution {
    public List<Integer> inorderTraversal(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        Deque<TreeNode> stack = new ArrayDeque<>();
        TreeNode node = root;
        while (node != null || !stack.isEmpty()) {
            // Each waits until its left subtree is done.
            for (; node != null; node = node.left) stack.push(node);
            node = stack.pop();
            values.add(node.val);
            node = node.right;
        }
        return values;
    }
}
