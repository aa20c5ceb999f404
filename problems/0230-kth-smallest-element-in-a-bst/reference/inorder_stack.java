class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> stack = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            for (; node != null; node = node.left) stack.push(node);
            node = stack.pop(); // The smallest that has not been counted.
            if (--k == 0) return node.val;
            node = node.right;
        }
    }
}
