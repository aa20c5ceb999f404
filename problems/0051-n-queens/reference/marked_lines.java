class Solution {
    private boolean[] columns, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n];
        rising = new boolean[2 * n];
        List<List<String>> boards = new ArrayList<>();
        place(n, 0, new ArrayList<>(), boards);
        return boards;
    }

    private void place(int n, int row, List<String> rows, List<List<String>> boards) {
        if (row == n) {
            boards.add(new ArrayList<>(rows));
            return;
        }
        for (int column = 0; column < n; column++) {
            // Each of these is constant along a diagonal. Adding n keeps the index positive.
            int down = row - column + n, up = row + column;
            if (columns[column] || falling[down] || rising[up]) {
                continue;
            }
            columns[column] = falling[down] = rising[up] = true;
            rows.add(".".repeat(column) + "Q"
                + ".".repeat(n - 1 - column));
            place(n, row + 1, rows, boards);
            rows.remove(row);
            columns[column] = falling[down] = rising[up] = false;
        }
    }
}
