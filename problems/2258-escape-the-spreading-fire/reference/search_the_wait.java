class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int maximumMinutes(int[][] grid) {
        int[][] burns = burningTimes(grid);
        int safe = -1;
        int fatal = grid.length * grid[0].length; // By then, the fire has gone wherever it can.
        if (escapes(grid, burns, fatal)) return 1000000000;
        while (fatal - safe > 1) {
            int wait = (safe + fatal) / 2;
            if (escapes(grid, burns, wait)) {
                safe = wait;
            } else {
                fatal = wait;
            }
        }
        return safe;
    }

    private int[][] burningTimes(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] burns = new int[rows][cols];
        for (int[] line : burns) Arrays.fill(line, Integer.MAX_VALUE);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != 1) continue;
                burns[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != 0 || burns[r][c] != Integer.MAX_VALUE) continue;
                burns[r][c] = burns[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return burns;
    }

    private boolean escapes(int[][] grid, int[][] burns, int wait) {
        int rows = grid.length, cols = grid[0].length;
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, wait});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], minute = front[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // A tie with the fire is allowed only at the safehouse.
                if (r == rows - 1 && c == cols - 1) return minute + 1 <= burns[r][c];
                if (grid[r][c] != 0 || seen[r][c] || minute + 1 >= burns[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, minute + 1});
            }
        }
        return false;
    }
}
