class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = new int[n];
        for (int node = 0; node < n; node++) parent[node] = node;
        int components = n;
        for (int[] edge : edges) {
            int first = find(parent, edge[0]), second = find(parent, edge[1]);
            if (first != second) {
                parent[first] = second;
                components--;
            }
        }
        return components;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]]; // Shorten the path for next time.
            node = parent[node];
        }
        return node;
    }
}
