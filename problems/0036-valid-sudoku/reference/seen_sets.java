class Solution {
    public boolean isValidSudoku(char[][] board) {
        // Nine flags serve as a set of digits.
        boolean[][] rows = new boolean[9][9], columns = new boolean[9][9],
                    boxes = new boolean[9][9];
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                if (board[row][column] == '.') continue;
                // The boxes are numbered 0 to 8, in reading order.
                int digit = board[row][column] - '1', box = row / 3 * 3 + column / 3;
                if (rows[row][digit] || columns[column][digit] || boxes[box][digit]) return false;
                rows[row][digit] = columns[column][digit] = boxes[box][digit] = true;
            }
        }
        return true;
    }
}
