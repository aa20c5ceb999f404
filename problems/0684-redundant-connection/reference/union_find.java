class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1]; // The nodes are numbered from 1.
        for (int node = 0; node < parent.length; node++) parent[node] = node;
        for (int[] edge : edges) {
            int first = find(parent, edge[0]), second = find(parent, edge[1]);
            if (first == second) return edge;
            parent[first] = second;
        }
        return new int[0];
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]]; // Shorten the path for next time.
            node = parent[node];
        }
        return node;
    }
}
