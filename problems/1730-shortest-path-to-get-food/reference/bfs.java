class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int getFood(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == '*') queue.add(new int[] {r, c});
            }
        }
        for (int steps = 1; !queue.isEmpty(); steps++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] cell = queue.poll();
                for (int[] move : MOVES) {
                    int r = cell[0] + move[0], c = cell[1] + move[1];
                    if (r < 0 || r == rows || c < 0 || c == cols) continue;
                    if (grid[r][c] == '#') return steps;
                    if (grid[r][c] != 'O') continue;
                    grid[r][c] = 'X'; // Marked now, so that it is queued only once.
                    queue.add(new int[] {r, c});
                }
            }
        }
        return -1;
    }
}
