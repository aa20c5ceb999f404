class Solution {
    // Bit d is set where the digit d is used. A cell is row * 9 + col.
    private final int[] rows = new int[9], cols = new int[9], boxes = new int[9];

    public void solveSudoku(char[][] board) {
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') toggle(cell, board[cell / 9][cell % 9] - '0');
        }
        solve(board);
    }

    private void toggle(int cell, int digit) {
        rows[cell / 9] ^= 1 << digit;
        cols[cell % 9] ^= 1 << digit;
        boxes[cell / 27 * 3 + cell % 9 / 3] ^= 1 << digit;
    }

    private int used(int cell) {
        return rows[cell / 9] | cols[cell % 9] | boxes[cell / 27 * 3 + cell % 9 / 3];
    }

    private boolean solve(char[][] board) {
        int best = -1; // The empty cell with the fewest options.
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') continue;
            if (best < 0 || Integer.bitCount(used(cell)) > Integer.bitCount(used(best)))
                best = cell;
        }
        if (best < 0) return true;
        for (int digit = 1; digit <= 9; digit++) {
            if ((used(best) >> digit & 1) == 1) continue;
            board[best / 9][best % 9] = (char) ('0' + digit);
            toggle(best, digit);
            if (solve(board)) return true;
            toggle(best, digit);
        }
        board[best / 9][best % 9] = '.';
        return false;
    }
}
