class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1) return -1;
        grid[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 1});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], length = front[2];
            if (row == n - 1 && col == n - 1) return length;
            for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++) {
                for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, n - 1); c++) {
                    if (grid[r][c] == 1) continue;
                    grid[r][c] = 1; // Block it now, so that it is queued only once.
                    queue.add(new int[] {r, c, length + 1});
                }
            }
        }
        return -1;
    }
}
