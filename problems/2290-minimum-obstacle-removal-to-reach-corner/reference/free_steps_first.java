class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minimumObstacles(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] removed = new int[rows][cols];
        for (int[] line : removed) Arrays.fill(line, Integer.MAX_VALUE);
        removed[0][0] = 0;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.removeFirst();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int cost = removed[row][col] + grid[r][c];
                if (cost >= removed[r][c]) continue;
                removed[r][c] = cost;
                if (grid[r][c] == 0) {
                    queue.addFirst(new int[] {r, c}); // It is as cheap as anything that waits.
                } else {
                    queue.addLast(new int[] {r, c});
                }
            }
        }
        return removed[rows - 1][cols - 1];
    }
}
