class Solution {
    private record Placed(TreeNode node, long place) {}

    public int widthOfBinaryTree(TreeNode root) {
        List<Placed> level = List.of(new Placed(root, 0));
        long widest = 0;
        while (!level.isEmpty()) {
            long first = level.get(0).place;
            List<Placed> below = new ArrayList<>();
            for (Placed each : level) {
                long place = each.place - first; // Shifted, so that the numbers stay small.
                widest = Math.max(widest, place + 1);
                if (each.node.left != null) below.add(new Placed(each.node.left, 2 * place));
                if (each.node.right != null) below.add(new Placed(each.node.right, 2 * place + 1));
            }
            level = below;
        }
        return (int) widest;
    }
}
