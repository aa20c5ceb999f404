class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minimumSeconds(List<List<String>> land) {
        char[][] grid =
            land.stream().map(line -> String.join("", line).toCharArray()).toArray(char[][] ::new);
        int rows = grid.length, cols = grid[0].length;
        int[][] floods = floodTimes(grid);
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = grid[row][col] == 'S';
                if (seen[row][col]) queue.add(new int[] {row, col, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], seconds = front[2];
            if (grid[row][col] == 'D') return seconds;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 'X' || seen[r][c]) continue;
                if (seconds + 1 >= floods[r][c]) continue; // A tie with the water drowns you.
                seen[r][c] = true;
                queue.add(new int[] {r, c, seconds + 1});
            }
        }
        return -1;
    }

    private int[][] floodTimes(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] floods = new int[rows][cols];
        for (int[] line : floods) Arrays.fill(line, Integer.MAX_VALUE);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != '*') continue;
                floods[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 'X' || grid[r][c] == 'D' || floods[r][c] != Integer.MAX_VALUE)
                    continue;
                floods[r][c] = floods[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return floods;
    }
}
