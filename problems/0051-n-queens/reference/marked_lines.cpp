class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> rows(n, string(n, '.'));
        vector<bool> columns(n), falling(2 * n), rising(2 * n);
        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(rows);
                return;
            }
            for (int column = 0; column < n; column++) {
                // Each of these is constant along a diagonal. Adding n keeps the index positive.
                int down = row - column + n, up = row + column;
                if (columns[column] || falling[down] || rising[up]) {
                    continue;
                }
                columns[column] = falling[down] = rising[up] = true;
                rows[row][column] = 'Q';
                place(row + 1);
                rows[row][column] = '.';
                columns[column] = falling[down] = rising[up] = false;
            }
        };
        place(0);
        return boards;
    }
};
