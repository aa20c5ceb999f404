class Solution {
    public int[] shortestAlternatingPaths(int n, int[][] redEdges, int[][] blueEdges) {
        // For each node, its red edges and then its blue ones.
        List<List<List<Integer>>> onward = new ArrayList<>();
        for (int i = 0; i < n; i++) onward.add(List.of(new ArrayList<>(), new ArrayList<>()));
        for (int[] edge : redEdges) onward.get(edge[0]).get(0).add(edge[1]);
        for (int[] edge : blueEdges) onward.get(edge[0]).get(1).add(edge[1]);

        int[] answer = new int[n];
        Arrays.fill(answer, -1);
        boolean[][] seen = new boolean[n][2];
        seen[0][0] = seen[0][1] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0}); // The first edge may have either colour.
        queue.add(new int[] {0, 1, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int node = front[0], colour = front[1], steps = front[2];
            if (answer[node] < 0) answer[node] = steps;
            for (int other : onward.get(node).get(colour)) {
                if (seen[other][1 - colour]) continue;
                seen[other][1 - colour] = true;
                queue.add(new int[] {other, 1 - colour, steps + 1});
            }
        }
        return answer;
    }
}
