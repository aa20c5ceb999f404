class Solution {
    public int countGroups(int n, int[][] edges) {
        int[] parent = new int[n];
        Arrays.setAll(parent, node -> node);
        int groups = n;
        for (int[] edge : edges) {
            int rootA = find(parent, edge[0]), rootB = find(parent, edge[1]);
            if (rootA != rootB) {
                parent[rootB] = rootA; // Link the roots, and not the nodes.
                groups--;
            }
        }
        return groups;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]]; // Halve the path for next time.
            node = parent[node];
        }
        return node;
    }
}
