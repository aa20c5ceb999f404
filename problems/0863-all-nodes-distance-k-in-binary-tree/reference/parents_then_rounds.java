class Solution {
    private final Map<TreeNode, TreeNode> parent = new HashMap<>();

    public List<Integer> distanceK(TreeNode root, TreeNode target, int k) {
        link(root, null);
        Set<TreeNode> seen = new HashSet<>(List.of(target));
        List<TreeNode> frontier = List.of(target);
        for (; k > 0 && !frontier.isEmpty(); k--) {
            List<TreeNode> reached = new ArrayList<>();
            for (TreeNode node : frontier) {
                for (TreeNode other : new TreeNode[] {node.left, node.right, parent.get(node)}) {
                    // Never go back towards the target.
                    if (other != null && seen.add(other)) reached.add(other);
                }
            }
            frontier = reached;
        }
        List<Integer> values = new ArrayList<>();
        for (TreeNode node : frontier) values.add(node.val);
        return values;
    }

    private void link(TreeNode node, TreeNode above) {
        if (node == null) return;
        parent.put(node, above);
        link(node.left, node);
        link(node.right, node);
    }
}
