class Solution {
    public int totalNQueens(int n) {
        return count(n, 0, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    private int count(int n, int row, boolean[] columns, boolean[] falling, boolean[] rising) {
        if (row == n) {
            return 1;
        }
        int total = 0;
        for (int column = 0; column < n; column++) {
            // Each of these is constant along a diagonal. Adding n keeps the index positive.
            int down = row - column + n, up = row + column;
            if (!(columns[column] || falling[down] || rising[up])) {
                columns[column] = falling[down] = rising[up] = true;
                total += count(n, row + 1, columns, falling, rising);
                columns[column] = falling[down] = rising[up] = false;
            }
        }
        return total;
    }
}
