class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int escapeFromFire(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] burns = burningTimes(grid);
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = grid[row][col] == 'D';
                if (seen[row][col]) queue.add(new int[] {row, col, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], minutes = front[2];
            if (grid[row][col] == 'E') return minutes;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == '#' || seen[r][c]) continue;
                if (minutes + 1 >= burns[r][c]) continue; // A tie is a loss, at the exit too.
                seen[r][c] = true;
                queue.add(new int[] {r, c, minutes + 1});
            }
        }
        return -1;
    }

    private int[][] burningTimes(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] burns = new int[rows][cols];
        for (int[] line : burns) Arrays.fill(line, Integer.MAX_VALUE);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != 'F') continue;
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
                if (grid[r][c] == '#' || burns[r][c] != Integer.MAX_VALUE) continue;
                burns[r][c] = burns[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return burns;
    }
}
