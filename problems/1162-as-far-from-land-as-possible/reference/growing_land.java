class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int maxDistance(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) queue.add(new int[] {row, col, 0});
            }
        }
        int furthest = -1;
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], distance = front[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 1) continue;
                grid[r][c] = 1;
                furthest = distance + 1; // Distances never fall, so the last is the largest.
                queue.add(new int[] {r, c, furthest});
            }
        }
        return furthest;
    }
}
