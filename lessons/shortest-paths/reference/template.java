class Solution {
    public int[] cheapest(int n, int[][] edges) {
        List<List<int[]>> roads = new ArrayList<>();
        for (int i = 0; i < n; i++) roads.add(new ArrayList<>());
        for (int[] edge : edges) roads.get(edge[0]).add(edge);
        int[] best = new int[n];
        Arrays.fill(best, -1);
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(it -> it[0]));
        heap.add(new int[] {0, 0}); // {cost, node}
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int cost = top[0], node = top[1];
            if (best[node] >= 0) continue; // A route that was no dearer has settled it.
            best[node] = cost;
            for (int[] road : roads.get(node)) heap.add(new int[] {cost + road[2], road[1]});
        }
        return best;
    }
}
