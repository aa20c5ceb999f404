class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minPushBox(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int player = 0, box = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 'S') player = row * cols + col;
                if (grid[row][col] == 'B') box = row * cols + col;
            }
        }
        boolean[][] done = new boolean[rows * cols][rows * cols];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {player / cols, player % cols, box / cols, box % cols, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.removeFirst();
            int row = front[0], col = front[1], boxRow = front[2], boxCol = front[3],
                pushes = front[4];
            if (grid[boxRow][boxCol] == 'T') return pushes;
            player = row * cols + col;
            box = boxRow * cols + boxCol;
            if (done[player][box]) continue; // A state is final only when it leaves the deque.
            done[player][box] = true;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == '#') continue;
                if (r != boxRow || c != boxCol) {
                    queue.addFirst(new int[] {r, c, boxRow, boxCol, pushes}); // Walking is free.
                    continue;
                }
                int toRow = 2 * r - row;
                int toCol = 2 * c - col;
                if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) continue;
                if (grid[toRow][toCol] != '#')
                    queue.addLast(new int[] {r, c, toRow, toCol, pushes + 1});
            }
        }
        return -1;
    }
}
