class Solution {
    public int shortestPathLength(int[][] graph) {
        int n = graph.length;
        boolean[][] seen = new boolean[n][1 << n];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int node = 0; node < n; node++) {
            seen[node][1 << node] = true;
            queue.add(new int[] {node, 1 << node, 0});
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int node = front[0], covered = front[1], steps = front[2];
            if (covered == (1 << n) - 1) return steps;
            for (int other : graph[node]) {
                int mask = covered | (1 << other);
                if (seen[other][mask]) continue; // A node may be visited again, but not a state.
                seen[other][mask] = true;
                queue.add(new int[] {other, mask, steps + 1});
            }
        }
        return -1;
    }
}
