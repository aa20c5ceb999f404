class Solution {
    private record Placed(TreeNode node, int col) {}

    public List<List<Integer>> verticalOrder(TreeNode root) {
        Map<Integer, List<Integer>> columns = new HashMap<>();
        Queue<Placed> queue = new ArrayDeque<>(List.of(new Placed(root, 0)));
        int least = 0;
        while (!queue.isEmpty()) { // Top down and left to right, as each column wants.
            Placed at = queue.poll();
            if (at.node == null) continue;
            least = Math.min(least, at.col);
            columns.computeIfAbsent(at.col, col -> new ArrayList<>()).add(at.node.val);
            queue.add(new Placed(at.node.left, at.col - 1));
            queue.add(new Placed(at.node.right, at.col + 1));
        }
        List<List<Integer>> result = new ArrayList<>();
        for (int col = least; columns.containsKey(col); col++) result.add(columns.get(col));
        return result;
    }
}
