class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, cols = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (rooms[row][col] == 0) queue.add(new int[] {row, col});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (rooms[r][c] != Integer.MAX_VALUE) continue;
                rooms[r][c] = rooms[row][col] + 1; // This also marks it as seen.
                queue.add(new int[] {r, c});
            }
        }
    }
}
