class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        int fresh = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) fresh++;
                if (grid[row][col] == 2) queue.add(new int[] {row, col});
            }
        }
        int minutes = 0;
        // Testing fresh avoids a last minute in which nothing rots.
        while (fresh > 0 && !queue.isEmpty()) {
            minutes++;
            for (int count = queue.size(); count > 0; count--) {
                int[] front = queue.remove();
                int row = front[0], col = front[1];
                for (int[] d : DIRECTIONS) {
                    int r = row + d[0], c = col + d[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return fresh > 0 ? -1 : minutes;
    }
}
