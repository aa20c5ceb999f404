class Solution {
    public List<List<Integer>> pathSum(TreeNode root, int targetSum) {
        List<List<Integer>> found = new ArrayList<>();
        visit(root, targetSum, new ArrayList<>(), found);
        return found;
    }

    private void visit(TreeNode node, int needed, List<Integer> path, List<List<Integer>> found) {
        if (node == null) return;
        path.add(node.val);
        needed -= node.val;
        if (needed == 0 && node.left == null && node.right == null)
            found.add(new ArrayList<>(path));
        visit(node.left, needed, path, found);
        visit(node.right, needed, path, found);
        path.remove(path.size() - 1); // Leave the path as it was found.
    }
}
