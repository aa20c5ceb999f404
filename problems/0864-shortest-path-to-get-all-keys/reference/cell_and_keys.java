class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int shortestPathAllKeys(String[] grid) {
        int rows = grid.length, cols = grid[0].length();
        int allKeys = 0;
        boolean[][][] seen = new boolean[rows][cols][64];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                char cell = grid[row].charAt(col);
                if (cell == '@') queue.add(new int[] {row, col, 0, 0});
                if (cell >= 'a' && cell <= 'f') allKeys |= 1 << (cell - 'a');
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], keys = front[2], steps = front[3];
            if (keys == allKeys) return steps;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                char cell = grid[r].charAt(c);
                if (cell == '#') continue;
                if (cell >= 'A' && cell <= 'F' && (keys & (1 << (cell - 'A'))) == 0) continue;
                int held = keys;
                if (cell >= 'a' && cell <= 'f') held |= 1 << (cell - 'a');
                if (seen[r][c][held]) continue; // With other keys, a cell is a new state.
                seen[r][c][held] = true;
                queue.add(new int[] {r, c, held, steps + 1});
            }
        }
        return -1;
    }
}
