class Solution {
    public int longestZigZag(TreeNode root) {
        return longest(root, 0, 0);
    }

    private int longest(TreeNode node, int byLeft, int byRight) {
        if (node == null) return 0;
        // A step extends only a zigzag whose last step went the other way.
        int left = longest(node.left, byRight + 1, 0);
        int right = longest(node.right, 0, byLeft + 1);
        return Math.max(Math.max(byLeft, byRight), Math.max(left, right));
    }
}
