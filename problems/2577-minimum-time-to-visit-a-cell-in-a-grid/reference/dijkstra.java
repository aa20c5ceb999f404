class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minimumTime(int[][] grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // There is nowhere to pass the time.
        int rows = grid.length, cols = grid[0].length;
        int[][] arrival = new int[rows][cols];
        for (int[] line : arrival) Arrays.fill(line, Integer.MAX_VALUE);
        arrival[0][0] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int time = top[0], row = top[1], col = top[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int wait = Math.max(grid[r][c] - (time + 1), 0);
                // Stepping back and forth takes two seconds.
                int then = time + 1 + wait + wait % 2;
                if (then >= arrival[r][c]) continue;
                arrival[r][c] = then;
                heap.add(new int[] {then, r, c});
            }
        }
        return arrival[rows - 1][cols - 1];
    }
}
