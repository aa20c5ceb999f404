class Solution {
    public int pathSum(TreeNode root, int targetSum) {
        Map<Long, Integer> seen = new HashMap<>(); // The prefix sums above the current node.
        seen.put(0L, 1);
        return count(root, 0, targetSum, seen);
    }

    private int count(TreeNode node, long above, int target, Map<Long, Integer> seen) {
        if (node == null) return 0;
        long total = above + node.val;
        int paths = seen.getOrDefault(total - target, 0);
        seen.merge(total, 1, Integer::sum);
        paths += count(node.left, total, target, seen) + count(node.right, total, target, seen);
        seen.merge(total, -1, Integer::sum); // Other branches must not see this node.
        return paths;
    }
}
