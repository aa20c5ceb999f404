class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int i = 0; i <= n; i++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);

        int[] best = new int[n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[k] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, k});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int time = top[0], node = top[1];
            if (time > best[node]) continue; // A quicker route was found after this was pushed.
            for (int[] link : links.get(node)) {
                int target = link[1], arrival = time + link[2];
                if (arrival < best[target]) {
                    best[target] = arrival;
                    heap.add(new int[] {arrival, target});
                }
            }
        }
        int last = 0;
        for (int node = 1; node <= n; node++) last = Math.max(last, best[node]);
        return last == Integer.MAX_VALUE ? -1 : last;
    }
}
