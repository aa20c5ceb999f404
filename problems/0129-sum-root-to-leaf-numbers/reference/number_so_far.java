class Solution {
    public int sumNumbers(TreeNode root) {
        return total(root, 0);
    }

    private int total(TreeNode node, int above) {
        if (node == null) return 0;
        int number = above * 10 + node.val;
        // Only a leaf finishes a number.
        if (node.left == null && node.right == null) return number;
        return total(node.left, number) + total(node.right, number);
    }
}
