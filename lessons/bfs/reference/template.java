class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] distances(int[][] grid) {
        int rows = grid.length, columns = grid[0].length;
        int[][] steps = new int[rows][columns];
        for (int[] row : steps) Arrays.fill(row, -1);
        steps[0][0] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] move : MOVES) {
                int r = cell[0] + move[0], c = cell[1] + move[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] == 0 && steps[r][c] < 0) {
                    steps[r][c] = steps[cell[0]][cell[1]] + 1; // Marked as it is added.
                    queue.add(new int[] {r, c});
                }
            }
        }
        return steps;
    }
}
