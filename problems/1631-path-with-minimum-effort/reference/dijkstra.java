class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        int[][] best = new int[rows][cols];
        for (int[] line : best) Arrays.fill(line, Integer.MAX_VALUE);
        best[0][0] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int effort = top[0], row = top[1], col = top[2];
            if (effort > best[row][col]) continue; // An easier route has been found since.
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int offer = Math.max(effort, Math.abs(heights[r][c] - heights[row][col]));
                if (offer < best[r][c]) {
                    best[r][c] = offer;
                    heap.add(new int[] {offer, r, c});
                }
            }
        }
        return best[rows - 1][cols - 1];
    }
}
