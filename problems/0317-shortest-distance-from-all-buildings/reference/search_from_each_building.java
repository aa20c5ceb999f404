class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int shortestDistance(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] total = new int[rows][cols];
        int[][] arrivals = new int[rows][cols];
        int searched = 0;
        for (int top = 0; top < rows; top++) {
            for (int left = 0; left < cols; left++) {
                if (grid[top][left] != 1) continue;
                Queue<int[]> queue = new ArrayDeque<>();
                queue.add(new int[] {top, left, 0});
                while (!queue.isEmpty()) {
                    int[] front = queue.remove();
                    int row = front[0], col = front[1], steps = front[2];
                    for (int[] d : DIRECTIONS) {
                        int r = row + d[0], c = col + d[1];
                        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                        // Every earlier search must have been here, and this one must not.
                        if (grid[r][c] != 0 || arrivals[r][c] != searched) continue;
                        arrivals[r][c]++;
                        total[r][c] += steps + 1;
                        queue.add(new int[] {r, c, steps + 1});
                    }
                }
                searched++;
            }
        }
        int best = Integer.MAX_VALUE;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (arrivals[row][col] == searched) best = Math.min(best, total[row][col]);
            }
        }
        return best == Integer.MAX_VALUE ? -1 : best;
    }
}
