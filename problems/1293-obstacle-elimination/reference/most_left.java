class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int shortestPath(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        int[][] mostLeft = new int[rows][cols];
        for (int[] line : mostLeft) Arrays.fill(line, -1);
        mostLeft[0][0] = k;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], left = front[2], steps = front[3];
            if (row == rows - 1 && col == cols - 1) return steps;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int after = left - grid[r][c];
                // A later arrival is of use only with more removals left.
                if (after <= mostLeft[r][c]) continue;
                mostLeft[r][c] = after;
                queue.add(new int[] {r, c, after, steps + 1});
            }
        }
        return -1;
    }
}
