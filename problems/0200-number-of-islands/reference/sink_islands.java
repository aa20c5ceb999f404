class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int numIslands(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int islands = 0;
        for (int top = 0; top < rows; top++) {
            for (int left = 0; left < cols; left++) {
                if (grid[top][left] != '1') continue;
                islands++;
                sink(grid, top, left);
            }
        }
        return islands;
    }

    private void sink(char[][] grid, int top, int left) {
        int rows = grid.length, cols = grid[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        grid[top][left] = '0';
        stack.push(new int[] {top, left});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != '1') continue;
                grid[r][c] = '0'; // Sink it now, so that it is pushed only once.
                stack.push(new int[] {r, c});
            }
        }
    }
}
