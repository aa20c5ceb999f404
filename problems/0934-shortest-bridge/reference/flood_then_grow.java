class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int shortestBridge(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1 && stack.isEmpty()) {
                    grid[row][col] = 2; // A 2 marks a cell as visited.
                    stack.push(new int[] {row, col});
                }
            }
        }
        Queue<int[]> queue = new ArrayDeque<>();
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            queue.add(new int[] {row, col, 0}); // The bridge may start anywhere on the island.
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != 1) continue;
                grid[r][c] = 2;
                stack.push(new int[] {r, c});
            }
        }

        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], filled = front[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 1) return filled;
                if (grid[r][c] == 2) continue;
                grid[r][c] = 2;
                queue.add(new int[] {r, c, filled + 1});
            }
        }
        return -1;
    }
}
