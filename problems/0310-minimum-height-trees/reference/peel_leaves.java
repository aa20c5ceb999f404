class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        int[] degree = new int[n];
        List<Integer> leaves = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours.get(node).size();
            if (degree[node] <= 1) leaves.add(node);
        }
        // A tree has one centre or two.
        for (int remaining = n; remaining > 2;) {
            remaining -= leaves.size();
            List<Integer> inner = new ArrayList<>();
            for (int leaf : leaves) {
                for (int other : neighbours.get(leaf)) {
                    if (--degree[other] == 1) inner.add(other);
                }
            }
            leaves = inner;
        }
        return leaves;
    }
}
