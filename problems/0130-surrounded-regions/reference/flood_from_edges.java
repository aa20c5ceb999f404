class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
                    stack.push(new int[] {row, col});
                }
            }
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            if (board[row][col] != 'O') continue;
            board[row][col] = 'S'; // Safe, and so not visited again.
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                stack.push(new int[] {r, c});
            }
        }
        for (char[] line : board) {
            for (int col = 0; col < cols; col++) line[col] = line[col] == 'S' ? 'O' : 'X';
        }
    }
}
