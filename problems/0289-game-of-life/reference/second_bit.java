class Solution {
    public void gameOfLife(int[][] board) {
        int rows = board.length, columns = board[0].length;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int neighbours = -board[r][c]; // The block includes the cell itself.
                for (int i = Math.max(r - 1, 0); i < Math.min(r + 2, rows); i++) {
                    for (int j = Math.max(c - 1, 0); j < Math.min(c + 2, columns); j++) {
                        neighbours += board[i][j] & 1;
                    }
                }
                if (neighbours == 3 || (neighbours == 2 && board[r][c] == 1)) {
                    board[r][c] |= 2; // The new state goes in the second bit.
                }
            }
        }
        for (int[] row : board) {
            for (int c = 0; c < columns; c++) {
                row[c] >>= 1;
            }
        }
    }
}
