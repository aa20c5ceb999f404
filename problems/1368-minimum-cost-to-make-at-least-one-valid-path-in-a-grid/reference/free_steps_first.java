class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minCost(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        boolean[][] done = new boolean[rows][cols];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.removeFirst();
            int row = front[0], col = front[1], cost = front[2];
            if (row == rows - 1 && col == cols - 1) return cost;
            if (done[row][col]) continue; // A cell is final only when it leaves the deque.
            done[row][col] = true;
            // The directions are in the arrows' order: right, left, down, up.
            for (int i = 0; i < 4; i++) {
                int r = row + DIRECTIONS[i][0];
                int c = col + DIRECTIONS[i][1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || done[r][c]) continue;
                if (grid[row][col] == i + 1) {
                    queue.addFirst(new int[] {r, c, cost});
                } else {
                    queue.addLast(new int[] {r, c, cost + 1});
                }
            }
        }
        return -1;
    }
}
