class Solution {
    public List<List<Integer>> findCriticalAndPseudoCriticalEdges(int n, int[][] edges) {
        List<int[]> order = new ArrayList<>(List.of(edges));
        order.sort(Comparator.comparingInt(edge -> edge[2]));
        int best = total(n, order);
        List<Integer> critical = new ArrayList<>(), pseudo = new ArrayList<>();
        for (int index = 0; index < edges.length; index++) {
            List<int[]> others = new ArrayList<>(order);
            others.remove(edges[index]);
            if (total(n, others) > best) {
                critical.add(index);
                continue;
            }
            others.add(0, edges[index]);
            if (total(n, others) == best) pseudo.add(index);
        }
        return List.of(critical, pseudo);
    }

    // The weight of the tree that Kruskal's method builds from these edges, in this order.
    private int total(int n, List<int[]> edges) {
        int[] parent = new int[n];
        Arrays.setAll(parent, node -> node);
        int weight = 0, groups = n;
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) continue;
            parent[a] = b;
            weight += edge[2];
            groups--;
        }
        return groups == 1 ? weight : Integer.MAX_VALUE;
    }

    private int find(int[] parent, int node) {
        return parent[node] == node ? node : (parent[node] = find(parent, parent[node]));
    }
}
